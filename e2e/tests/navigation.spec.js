// One navigation: every screen is near Play, shows where it belongs, and leads back.
import {
  button,
  dialog,
  expect,
  expectAccessible,
  expectNoOverflow,
  menu,
  open,
  PHONE,
  place,
  tab,
  test,
} from "./support.js";

test.use({ ...PHONE, reducedMotion: "reduce" });

const link = (page, name) => page.getByRole("link", { name });
const currentTab = (page) => page.getByRole("navigation").locator("[aria-current=page]");

for (const [title, home, ...taps] of [
  ["Duel", "Play", "Play the computer"],
  ["Solver", "Play", "Let it crack yours"],
  ["Practice", "Learn", "Learn", "Practice"],
  ["Puzzles", "Learn", "Learn", "Puzzles"],
  ["Puzzles", "Learn", "Learn", "Puzzle of the day"],
  ["Learn", "Learn", "Learn", "Compare two rows"],
  ["Match", "Friends", "Friends", "Start a match"],
  ["Set a code", "Friends", "Friends", "Set a code"],
]) {
  test(`${taps.join(", then ")} leads from Play to ${title}, and back to ${home}`, async ({ page }) => {
    await open(page);
    for (const name of taps) await link(page, name).tap();
    await expect(page).toHaveTitle(`${title} · Mastermind`);
    await expect(currentTab(page)).toHaveText(home);
    await link(page, `Back to ${home}`).tap();
    await expect(page).toHaveURL(new RegExp(`#/${home.toLowerCase()}$`));
    await expect(link(page, "Back to")).toHaveCount(0);
  });
}

test("four tabs and one menu share a line on the narrowest phone, in every language", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  for (const language of ["de", "es", "fr", "ja", "zh", "en"]) {
    await open(page, `?lang=${language}#/friends`);
    expect((await page.getByRole("banner").boundingBox()).height, language).toBeLessThan(50);
    await expectNoOverflow(page);
  }
  await expect(page.getByRole("banner").getByRole("link")).toHaveText(["Play", "Daily", "Learn", "Friends"]);
  await expect(page.getByRole("banner").getByRole("button")).toHaveAccessibleName("Menu");
  await expectAccessible(page);
  await menu(page, "Statistics");
  await expect(currentTab(page)).toHaveCount(0);
  await expect(link(page, "Back to Play")).toBeVisible();
});

test("Easy, once chosen on the shield, is found in Match, Set a code and Puzzles", async ({ page }) => {
  await open(page);
  await page.getByRole("button", { name: "Change rules Classic" }).tap();
  await page.getByLabel("Easy").check();
  await button(dialog(page), "Start").tap();
  for (const [home, name] of [
    ["Friends", "Start a match"],
    ["Friends", "Set a code"],
    ["Learn", "Puzzles"],
  ]) {
    await tab(page, home);
    await link(page, name).tap();
    await expect(page.getByText("3 pegs · 4 colors")).toBeVisible();
    await expect(place(page, 4)).toHaveCount(0);
  }
});

test("dates are written as the language does", async ({ page }) => {
  for (const [language, date] of [
    ["en", "Mar 1, 2025"],
    ["de", "1. März 2025"],
    ["ja", "2025年3月1日"],
  ]) {
    await open(page, `?lang=${language}#/daily/2025-03-01`);
    await expect(page.getByRole("heading", { name: date })).toBeVisible();
  }
});
