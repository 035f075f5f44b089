import { readFileSync } from "node:fs";
import { manyGames } from "../tools/games.js";
import {
  button,
  dialog,
  expect,
  expectAccessible,
  expectNoOverflow,
  expectRow,
  fillStorage,
  guess,
  importFile,
  menu,
  open,
  PHONE,
  rows,
  savedSecret,
  status,
  stored,
  tab,
  test,
} from "./support.js";

const SAMPLE = readFileSync(new URL("../../tests/data/export-v1.json", import.meta.url));
const figures = (page) => page.locator(".figures");

async function exportFile(page) {
  const download = page.waitForEvent("download");
  await button(page, "Export").click();
  return readFileSync(await (await download).path());
}

test("wins and losses count once each, even with two tabs, and practice does not", async ({ page, context }) => {
  await open(page);
  const other = await context.newPage();
  await open(other);
  await guess(page, await savedSecret(page));
  await button(other, "Play again").click();
  await button(page, "Hint").click();
  await expect(status(page)).toContainText("no clues yet");
  await menu(page, "Give up");
  await button(page.getByRole("dialog", { name: "Give up?" }), "Give up").click();
  await open(page, "?secret=bbyr");
  await guess(page, "bbyr");
  await menu(page, "Statistics");
  await expect(figures(page)).toHaveText(/2 played\s*1 won\s*0 streak\s*1 best streak\s*1 with hints/);
  await expect(page.getByText("Too few games to tell yet. Play 5 more")).toBeVisible();
  await expect(page.getByText("Perfect play, the dashed line, averages 4.34.")).toBeVisible();
  await page.getByRole("button", { name: /You won in 1 guess/ }).click();
  await expect(page.getByRole("group", { name: "Turn 1" })).toBeVisible();
  await button(page, "Back").click();
  await expect(figures(page)).toBeVisible();
});

test("an export opens whole in a fresh profile, and importing again changes nothing", async ({
  page,
  browser,
  baseURL,
}) => {
  await open(page, "#/stats");
  await importFile(page, SAMPLE);
  await expect(status(page)).toContainText("Imported 5 new games. Also added: ");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  const exported = await exportFile(page);
  expect(JSON.parse(exported)).toEqual(JSON.parse(SAMPLE));

  const fresh = await browser.newPage({ baseURL });
  await open(fresh);
  await menu(fresh, "Statistics");
  const resaved = Buffer.from(`\uFEFF${JSON.stringify(JSON.parse(exported), null, 8).replaceAll("\n", "\r\n")}`);
  for (const news of ["Imported 5 new games.", "Imported 0 new games. 5 games were here already."]) {
    await importFile(fresh, resaved);
    await expect(status(fresh)).toContainText(news);
    expect(await stored(fresh)).toEqual(await stored(page));
  }
  await fresh.getByLabel("Which games").selectOption("Digits · Duel");
  await expect(fresh.getByText("Against Tracker: 1 won, 0 drawn, 0 lost")).toBeVisible();
  await tab(fresh, "Play");
  await expect(rows(fresh)).toHaveCount(2);
  await fresh.close();
});

test("an export that an editor saved as UTF-16 opens whole", async ({ page }) => {
  const littleEndian = Buffer.from(`\uFEFF${SAMPLE}`, "utf16le");
  await open(page, "#/stats");
  await importFile(page, littleEndian);
  await expect(status(page)).toContainText("Imported 5 new games.");
  await importFile(page, Buffer.from(littleEndian).swap16());
  await expect(status(page)).toContainText("5 games were here already.");
  expect(JSON.parse(await exportFile(page))).toEqual(JSON.parse(SAMPLE));
});

test("a bad file, or one with no room, is refused with its cause and changes nothing", async ({ page }) => {
  await open(page, "#/stats");
  await fillStorage(page);
  await page.evaluate(() => localStorage.setItem("neighbor", localStorage.neighbor.slice(400)));
  const before = Object.keys(await stored(page));
  for (const [file, cause] of [
    ["PK\u0003\u0004", "not a Mastermind export"],
    [Buffer.alloc(10_000_001, " "), "over 10 MB"],
    [SAMPLE, "too little room"],
  ]) {
    await importFile(page, Buffer.from(file));
    await expect(status(page)).toContainText(cause);
  }
  expect(Object.keys(await stored(page))).toEqual(before);
});

test("a game finished with storage full is still counted and exported", async ({ page }) => {
  await open(page);
  const secret = await savedSecret(page);
  await fillStorage(page);
  await guess(page, secret);
  await expect(page.getByRole("alert")).toContainText("cannot save");
  await button(page, "Play again").click();
  await menu(page, "Statistics");
  await expect(figures(page)).toContainText("1 won");
  expect(String(await exportFile(page))).toContain('"game:play-');
});

test("erasing asks first, and touches only our keys", async ({ page }) => {
  await open(page);
  await page.evaluate(() => localStorage.setItem("neighbor", "kept"));
  await guess(page, await savedSecret(page));
  await menu(page, "Statistics");
  await button(page, "Erase").click();
  await button(dialog(page), "Erase everything").click();
  await expect(page.getByText("Finish a game")).toBeVisible();
  expect(await stored(page)).toEqual({ neighbor: "kept" });
});

test("10,000 games fit, and playing reads none of them", async ({ page }) => {
  await open(page, "#/stats");
  const file = manyGames(10_000);
  await importFile(page, file);
  await expect(page.getByRole("progressbar", { name: "Saving the games" })).toBeVisible();
  await expect(figures(page)).toContainText("10,000 played");
  await expect(page.getByText("Your latest 1,000 games took")).toBeVisible();
  await page.addInitScript(() => {
    window.reads = [];
    const { getItem } = Storage.prototype;
    Storage.prototype.getItem = function (key) {
      window.reads.push(key);
      return getItem.call(this, key);
    };
  });
  await open(page);
  await guess(page, await savedSecret(page));
  // Each write looks for the mark of an erasure, which is no save.
  const saves = (await page.evaluate(() => window.reads)).filter((key) => !key.endsWith(":erased"));
  expect(saves.length).toBeLessThan(30);
  const imported = JSON.parse(file).saves;
  expect(saves.filter((key) => key.replace("mastermind:v1:", "") in imported)).toEqual([]);
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("a peg in the Daily or a puzzle does not go through the storage's keys", async ({ page }) => {
  await page.addInitScript(() => {
    const { key } = Storage.prototype;
    const { keys } = Object;
    const count = (it) => {
      window.listings += it === localStorage;
      return it;
    };
    Storage.prototype.key = function (index) {
      return key.call(count(this), index);
    };
    Object.keys = (it) => keys(count(it));
  });
  for (const address of ["#/daily", "#/puzzles"]) {
    await open(page, address);
    await button(page, "Blue").click();
    await expectRow(page, "blue");
    await page.evaluate(() => {
      window.listings = 0;
    });
    await page.keyboard.type("wg");
    await expectRow(page, "blue", "white", "green");
    expect(await page.evaluate(() => window.listings), address).toBe(0);
  }
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("axe finds nothing, and nothing overflows", async ({ page }) => {
    await open(page, "#/stats");
    await importFile(page, manyGames(30));
    await expect(page.getByText("Any code that fits: 4.65")).toBeVisible();
    await expect(page.getByRole("heading", { name: "What to practice" })).toBeVisible();
    await expect(page.locator(".toast")).toBeInViewport({ ratio: 1 });
    await expectAccessible(page);
    await page.setViewportSize({ width: 320, height: 568 });
    await expectNoOverflow(page);
  });
});
