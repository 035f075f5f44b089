import { manyGames } from "../tools/games.js";
import {
  button,
  dialog,
  enter,
  equip,
  expect,
  expectRow,
  guess,
  importFile,
  menu,
  open,
  PHONE,
  rows,
  savedSecret,
  stored,
  test,
} from "./support.js";

async function startMatch(page, where) {
  await open(page, "#/match");
  await enter(page, "gory");
  await button(page, where).click();
}

const playOne = (address, code) => async (page) => {
  await open(page, address);
  await guess(page, code);
};

/** Each leaves something stored, and its tab on the screen that shows it. */
const SCREENS = {
  async Statistics(page) {
    await open(page, "#/stats");
    await importFile(page, manyGames(7));
    await expect(page.locator(".figures")).toContainText("7 played");
  },
  async Play(page) {
    await open(page);
    await guess(page, await savedSecret(page));
    await button(page, "Review").click();
  },
  async Daily(page) {
    await open(page, "#/daily");
    await guess(page, await savedSecret(page, "daily"));
  },
  "a past Daily": playOne("#/daily/2025-03-01", "wwgg"),
  "a link's game": playOne("?secret=bbyr", "wwgg"),
  Challenge: playOne("#/challenge/18kbp6qrmhtvskd", "bbyr"),
  async Puzzles(page) {
    await open(page, "#/puzzles");
    await button(page, "Blue").click();
  },
  async Learn(page) {
    await open(page, "#/learn/markers");
    await expect(button(page, "Show me")).toBeVisible();
  },
  async Duel(page) {
    await open(page, "#/duel");
    await enter(page, "oorw");
    await guess(page, "bbww");
  },
  async Match(page) {
    await startMatch(page, "Pass the device");
    await expect(button(page, "I am Player 2")).toBeVisible();
  },
  async Solver(page) {
    await open(page, "#/solver");
    await enter(page, "bbww=cc");
    await expect(rows(page)).toHaveCount(1);
  },
  async "Set a code"(page) {
    await open(page, "#/set");
    await enter(page, "bbyr");
    await expect(page.getByLabel("Challenge link")).toBeVisible();
  },
};

test("no screen in an idle tab brings anything back, by itself or on a tap", async ({ page, context }) => {
  test.slow();
  const tabs = [];
  for (const fill of Object.values(SCREENS)) {
    tabs.push(await context.newPage());
    await fill(tabs.at(-1));
  }
  await open(page, "#/stats");
  await button(page, "Erase").click();
  await Promise.all([page.waitForEvent("load"), button(dialog(page), "Erase everything").click()]);
  await expect(page.getByText("Finish a game")).toBeVisible();

  const traces =
    /Guess 1: (white, white|1, 2|blue, blue, white)|\d played|You won|Streak: 1|I am Player 2|Your code is set/;
  for (const [index, name] of Object.keys(SCREENS).entries()) {
    await tabs[index].bringToFront();
    await expect(tabs[index].getByRole("main"), name).not.toContainText(traces);
    await expect(tabs[index].locator(".wait"), name).toHaveCount(0);
    expect(await stored(tabs[index]), name).toEqual({});
  }
  for (const tab of tabs) await tab.getByRole("main").click({ position: { x: 4, y: 4 } });
  await tabs[2].keyboard.type("b");
  await expectRow(tabs[2], "blue", "empty");
  expect(Object.entries(await stored(tabs[2])).join()).not.toMatch(/game:|sheet:|sent:|played=|rows=\w/);
});

test.describe("on a phone", () => {
  test.use({ ...PHONE, reducedMotion: "reduce" });

  /** Taps a button, and finds the one that confirms well away from the finger. */
  async function expectAsked(page, opener, yes) {
    await opener.scrollIntoViewIfNeeded();
    const finger = await opener.boundingBox();
    await opener.tap();
    await expect(button(dialog(page), yes)).toBeInViewport({ ratio: 1 });
    const { y, height } = await button(dialog(page), yes).boundingBox();
    expect(y + height <= finger.y || y >= finger.y + finger.height, `${yes} is clear of the finger`).toBe(true);
  }

  for (const height of [553, 667]) {
    test(`at 375 x ${height} what destroys asks, away from the finger`, async ({ page }) => {
      await page.setViewportSize({ width: 375, height });
      await SCREENS.Statistics(page);
      await expect(page.getByRole("progressbar", { includeHidden: true })).toHaveCount(0);
      await expectAsked(page, button(page, "Erase"), "Erase everything");
      await page.keyboard.press("Escape");

      await equip(page, "clipboard");
      await page.reload();
      await startMatch(page, "Share link");
      await menu(page);
      await expectAsked(page, button(dialog(page), "Take off my list"), "Take off my list");
      await button(dialog(page), "Cancel").tap();
      await expect(page.getByRole("heading", { name: "Waiting for Player 2" })).toBeVisible();
    });
  }
});
