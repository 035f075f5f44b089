import {
  button,
  dialog,
  expect,
  expectAccessible,
  expectRow,
  guess,
  hint,
  menu,
  open,
  PHONE,
  status,
  test,
} from "./support.js";

test("keys work on Russian and French layouts", async ({ page }) => {
  await open(page);
  for (const [key, code] of [
    ["ц", "KeyW"],
    ["&", "Digit1"],
    ["-", "Digit6"],
    ["g", "KeyU"],
  ]) {
    await page.evaluate((init) => dispatchEvent(new KeyboardEvent("keydown", init)), { key, code });
  }
  await expectRow(page, "white", "blue", "red", "green");
});

test("a row can be filled with one color, and a refused peg is seen", async ({ page }) => {
  await open(page);
  await page.keyboard.type("r");
  await button(page, "Fill the row").press("Space");
  await expectRow(page, "red", "red", "red", "red");
  await button(page, "Blue").click();
  await expect(page.locator(".toast")).toContainText("The row is full");
});

test("the whole game can be heard at once, and a dialog does not silence the page", async ({ page }) => {
  await open(page, "?secret=bbyr");
  await guess(page, "wwgg", "ybrg");
  await button(page, "Read all rows").press("Space");
  await expect(status(page)).toHaveText(/^Guess 1: white, .* Guess 2: yellow, .* 2 misplaced\.$/);
  await button(page, "Hint").click();
  await expect(hint(page)).toContainText("row 1");
  await menu(page);
  // Only a script can make news behind a dialog at a known moment.
  await page.getByText("Best guess", { exact: true }).dispatchEvent("click");
  await expect(dialog(page).getByRole("status")).toContainText("In your row");
});

test("resizing with a hint open leaves the row alone, and notes outlast the game", async ({ page }) => {
  await open(page, "?secret=bbyr");
  await button(page, "Red, place 4: no note").click();
  for (const name of ["Hint", "Best guess"]) await button(page, name).click();
  await expect(status(page)).toContainText("In your row");
  await page.keyboard.type("bbyr");
  for (const viewport of [PHONE.viewport, { width: 1280, height: 800 }]) {
    await page.setViewportSize(viewport);
    await expect(page.getByRole("grid")).toHaveCount(Number(viewport.width > 800));
    await expect(hint(page)).toContainText("In your row");
  }
  await guess(page, "");
  await page.reload();
  await expect(page.getByRole("heading", { name: "You won in 1 guess" })).toBeVisible();
  await expect(button(page, "Red, place 4: ruled out")).toBeVisible();
});

test("forced colors keep the notes and a cited row visible", async ({ page }) => {
  await open(page, "?secret=bbyr");
  await guess(page, "wwgg");
  await button(page, "Hint").click();
  await expect(page.locator(".row.cited")).toBeVisible();
  await expectAccessible(page);
  await page.emulateMedia({ forcedColors: "active" });
  await expect(page.locator(".row.cited")).toHaveCSS("outline-style", "dashed");
  await expect(button(page, "Red, place 4: no note")).toHaveCSS("border-top-width", "1px");
});

test("the browser's bars follow a chosen theme", async ({ page }) => {
  await open(page);
  await menu(page);
  await page.getByLabel("Dark").check();
  await expect(page.locator("meta[name=theme-color]")).toHaveAttribute("content", "#13151b");
});
