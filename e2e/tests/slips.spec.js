// A hand that slips loses nothing.
import { button, dialog, enter, expect, expectRow, guess, menu, open, rows, settled, test } from "./support.js";

test("a selection that ends outside a dialog leaves it open", async ({ page }) => {
  await open(page, "#/solver");
  await button(page, "Paste rows").click();
  await page.getByRole("textbox").fill("bbww=cc");
  await page.getByRole("textbox").hover();
  await page.mouse.down();
  await page.mouse.move(5, 400);
  await page.mouse.up();
  await expect(page.getByRole("textbox")).toHaveValue("bbww=cc");
  await expect(page.locator(".tap-cover")).toHaveCount(0);
  await page.mouse.click(5, 100);
  await expect(dialog(page)).toHaveCount(0);
});

test("the pegs that Best guess replaced can be put back", async ({ page }) => {
  await open(page, "?secret=bbyr");
  await page.keyboard.type("ro");
  await button(page, "Hint").click();
  await button(page, "Best guess").click();
  await expectRow(page, "blue", "blue");
  await button(page, "Undo").click();
  await expectRow(page, "red", "orange", "empty");
});

test("one Enter too many leaves a solution on show", async ({ page }) => {
  await open(page, "#/puzzle/10nj8eb4pac0336dp7hsxwd9w4gp");
  await enter(page, "042");
  await button(page, "Solution").click();
  const solution = page.getByRole("region", { name: "Solution" });
  await button(solution, "Next").focus();
  while (await button(solution, "Next").isVisible()) await enter(page, "");
  await enter(page, "");
  await settled(page);
  await expect(solution).toContainText("the answer is 0, 4, 2");
});

test("after a dialog that the mouse opened, Enter checks the row", async ({ page }) => {
  await open(page, "?secret=bbyr");
  for (const [index, ask] of [() => button(page, "Change").click(), () => menu(page)].entries()) {
    await page.keyboard.type(["wwgg", "oooo"][index]);
    await ask();
    await page.keyboard.press("Escape");
    await enter(page, "");
    await expect(rows(page)).toHaveCount(index + 1);
  }
  await expect(dialog(page)).toHaveCount(0);
});

test("on a French keyboard the key of 6 is a clue in the Solver, and a peg in a game", async ({ page }) => {
  const press = () => page.locator("body").dispatchEvent("keydown", { key: "-", code: "Digit6", bubbles: true });
  await open(page, "#/solver");
  await expectRow(page, "blue");
  await press();
  await enter(page, "");
  await expect(rows(page)).toContainText(["blue, blue, white, green. 0 correct, 0 misplaced"]);
  await open(page, "#/play");
  await guess(page, "bbbb");
  await press();
  await expectRow(page, "red");
});
