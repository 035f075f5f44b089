import { readFileSync } from "node:fs";
import {
  button,
  dialog,
  enter,
  expect,
  expectAccessible,
  expectNoOverflow,
  expectRow,
  hint,
  importFile,
  menu,
  open,
  PHONE,
  reload,
  rows,
  savedSecret,
  status,
  stored,
  test,
} from "./support.js";

/** 682=c 614=m 206=mm 738=- 780=m, whose answer is 042. */
const LOCK = "#/puzzle/10nj8eb4pac0336dp7hsxwd9w4gp";

const title = (page, words) => expect(page.getByText(words, { exact: true })).toBeVisible();

async function solve(page) {
  await expect(button(page, "Check")).toBeVisible();
  await enter(page, await savedSecret(page, "puzzle"));
  await expect(status(page)).toContainText("Solved");
}

test("a linked puzzle names the row that a wrong answer breaks, and is counted once", async ({ page }) => {
  await open(page, LOCK);
  await expect(page).toHaveTitle(/^Puzzles/);
  await expect(page.getByText("Secret:")).toHaveCount(0);
  await enter(page, "012");
  await expect(status(page)).toContainText("This answer does not fit row 2.");
  await expect(page.locator(".row.cited")).toContainText("Guess 2: 6, 1, 4.");
  await expect(rows(page)).toContainText(["Fits.", "Does not fit.", "Fits.", "Fits.", "Fits."]);
  await expectAccessible(page);
  await page.keyboard.press("Backspace");
  await expect(page.locator(".row.cited")).toHaveCount(0);
  await page.keyboard.press("Backspace");
  await enter(page, "42");
  await expect(status(page)).toHaveText("Solved. The answer is 0, 4, 2.");

  await button(page, "Solution").click();
  const solution = page.getByRole("region", { name: "Solution" });
  await expect(solution).toContainText("So there is no 3, 7 or 8.");
  await expect(button(page, "7, every place: ruled out")).toBeVisible();
  await expectAccessible(page);
  while (await button(solution, "Next").isVisible()) await button(solution, "Next").click();
  await expect(solution).toContainText("the answer is 0, 4, 2");

  await menu(page, "Statistics");
  await expect(page.locator(".graded")).toHaveText(/Easy\s*1 solved\s*0 with no help or slip\s*0 given up/);
});

test("marks, notes and the row survive a reload, and none of them is printed", async ({ page }) => {
  await open(page, LOCK);
  await button(page, "Row 4, place 1: 7").click();
  await button(page, "Row 1, place 3: 2").dblclick();
  await button(page, "0, place 1: no note").click();
  await page.keyboard.type("04");
  await reload(page);
  for (const name of ["Row 4, place 1: 7, crossed out", "Row 1, place 3: 2, circled", "0, place 1: ruled out"])
    await expect(button(page, name)).toBeVisible();
  await expectRow(page, "0", "4", "empty");
  await enter(page, "2");
  await expect(page.locator(".secret .peg")).toHaveCount(3);
  await page.emulateMedia({ media: "print" });
  await expect(page.locator(".board .peg:visible")).toHaveCount(15);
  await expect(page.locator("[data-pencil=crossed] .peg")).toHaveCSS("opacity", "1");
  await expect(button(page, "Next puzzle")).toBeHidden();
});

test("puzzles go on, get harder, and travel in an export", async ({ page }) => {
  await open(page, "#/puzzles");
  await title(page, "Easy puzzle");
  await solve(page);
  await button(page, "Harder").click();
  await title(page, "Medium puzzle");
  await menu(page, "Give up");
  await button(dialog(page), "Give up").click();
  await expect(page.getByRole("region", { name: "Solution" })).toContainText("Solution, 1 of");
  await button(page, "Next puzzle").click();
  await expect(button(page, "Check")).toBeVisible();
  await page.keyboard.type("b");
  await button(page, "Change").click();
  await expect(dialog(page)).toContainText("puts the puzzle in progress aside");
  await page.getByLabel("Super").check();
  await page.getByLabel("Hard").check();
  await button(dialog(page), "Start").click();
  await title(page, "Hard puzzle");
  await solve(page);

  await menu(page, "Statistics");
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, "Export").click()]);
  const before = await stored(page);
  await page.evaluate(() => localStorage.clear());
  await reload(page);
  await importFile(page, readFileSync(await file.path()));
  await expect(status(page)).toContainText("Imported 3 new games");
  expect(await stored(page)).toEqual(before);
  await expect(page.locator(".graded")).toHaveText([/Easy\s*1 solved/, /1 given up/, /Hard\s*1 solved/]);
});

test("a puzzle's level goes by its size, from Easy's on", async ({ page }) => {
  await open(page, "#/puzzles");
  await expect(page.locator(".goal")).toContainText("Level 7");
  await button(page, "Change").click();
  await page.getByLabel("Hard").check();
  await page.getByRole("radiogroup", { name: "Game" }).getByLabel("Easy").check();
  await expect(page.getByRole("radiogroup", { name: "Difficulty" }).getByRole("radio")).toHaveCount(1);
  await button(dialog(page), "Start").click();
  await expect(page.locator(".goal")).toContainText(/Level 4\s*3 pegs · 4 colors/);
  await solve(page);
  await button(page, "Harder").click();
  await expect(page.locator(".goal")).toContainText(/Level 6\s*3 pegs · 10 digits/);
});

test("hints never hand over the answer unreasoned", async ({ page }) => {
  await open(page, LOCK);
  await button(page, "Hint").click();
  await expect(hint(page)).toContainText("going on gives the answer away");
  await button(page, "What is proven").click();
  await expect(hint(page)).toContainText("Look at row 4.");
  await expect(button(page, "Best guess")).toHaveCount(0);
  for (const words of ["What follows?", "So there is no 3, 7 or 8."]) {
    await button(page, "Hint").click();
    await expect(hint(page)).toContainText(words);
  }
  await button(page, "Next hint").click();
  await expect(hint(page)).toContainText("Hint 1 of");
  await expectRow(page, "empty", "empty", "empty");
});

test("the Solver's rows open as a puzzle that is not counted, and a cut link is explained", async ({ page }) => {
  await open(page, "?rules=bulls&pegs=3#/solver");
  await button(page, "Paste rows").click();
  await page.getByRole("textbox").fill("682 1A0B\n614 0A1B\n206 0A2B\n738 0A0B\n780 0A1B");
  await button(dialog(page), "Solve").click();
  await button(page, "Open as a puzzle").click();
  await expect(page).toHaveURL(new RegExp(`${LOCK}$`));
  await title(page, "Lock");
  await enter(page, "042");
  await expect(page.getByText("A practice game, not counted.")).toBeVisible();
  await open(page, LOCK.slice(0, -2));
  await expect(page.getByRole("alert")).toContainText("cut short");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  for (const [width, height] of [
    [375, 553],
    [320, 568],
  ]) {
    test(`at ${width} x ${height} rows, notes and palette are in view together`, async ({ page }) => {
      await page.setViewportSize({ width, height });
      await open(page, "#/puzzles");
      await button(page, "Notes").tap();
      for (const part of [
        rows(page).first(),
        rows(page).last(),
        button(page, "Red, place 4: no note"),
        button(page, "Red"),
        button(page, "Check"),
      ])
        await expect(part).toBeInViewport({ ratio: 0.9 });
      await expectNoOverflow(page);
      if (width === 375) await expectAccessible(page);
    });
  }
});
