import {
  button,
  dialog,
  expect,
  expectRow,
  guess,
  hint,
  menu,
  open,
  PHONE,
  rows,
  savedSecret,
  settled,
  stored,
  test,
} from "./support.js";

async function spot(target) {
  await target.hover();
  const { x, y, width, height } = await target.boundingBox();
  return [x + width / 2, y + height / 2];
}

const WAYS = {
  async tap(target) {
    const at = await spot(target);
    for (const _ of [1, 2]) await target.page().touchscreen.tap(...at);
  },
  async click(target) {
    await target.page().mouse.dblclick(...(await spot(target)));
  },
  async Enter(target) {
    await settled(target.page());
    await target.focus();
    for (const _ of [1, 2]) await target.page().keyboard.press("Enter");
  },
};

test.use(PHONE);

for (const [way, twice] of Object.entries(WAYS)) {
  test(`a double ${way} does one thing in a game`, async ({ page }) => {
    await open(page, "?secret=bbyr");
    await page.keyboard.type("whwhghgh");
    await twice(button(page, "Check"));
    await expect(rows(page)).toHaveCount(1);
    await twice(button(page, "Hint"));
    await expect(hint(page)).toContainText("Hint 1");
    await twice(button(page, "Show more"));
    await expect(hint(page)).toContainText("Hint 2");
    await menu(page);
    await twice(button(dialog(page), "Change rules"));
    await expect(dialog(page)).toHaveAccessibleName("Rules");
    await expect(page.getByLabel("Classic")).toBeChecked();
    await page.keyboard.press("Escape");
    await page.keyboard.press("Backspace");
    for (let peg = 0; peg < 3; peg++) await button(page, "Delete").tap();
    await page.keyboard.type("bbyr");
    await twice(button(page, "Check"));
    await settled(page);
    await expect(page.getByRole("heading", { name: "You won in 2 guesses" })).toBeVisible();
  });

  test(`a double ${way} adds one row to the Solver, and erases nothing`, async ({ page }) => {
    await open(page, "#/solver");
    await expectRow(page, "blue");
    await page.keyboard.type("cm");
    await twice(button(page, "Enter clue"));
    await button(page, "Edit row 1").click();
    await twice(button(page, "Save row"));
    await expect(rows(page)).toHaveCount(1);

    await open(page);
    await guess(page, await savedSecret(page));
    await open(page, "#/stats");
    await expect(page.getByText("Perfect play, the dashed line")).toBeVisible();
    const before = await stored(page);
    await twice(button(page, "Erase"));
    await expect(button(dialog(page), "Erase everything")).toBeVisible();
    expect(await stored(page)).toEqual(before);
  });
}

test("fast taps on a color or on Delete all count", async ({ page }) => {
  await open(page);
  for (const _ of [1, 2]) await WAYS.tap(button(page, "Blue"));
  await expectRow(page, "blue", "blue", "blue", "blue");
  await WAYS.tap(button(page, "Delete"));
  await expectRow(page, "blue", "blue", "empty", "empty");
});
