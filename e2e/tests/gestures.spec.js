import {
  button,
  DOUBLE,
  dialog,
  expect,
  expectRow,
  fitCheck,
  guess,
  hint,
  menu,
  open,
  PHONE,
  rows,
  savedSecret,
  settled,
  stored,
  takeClock,
  test,
} from "./support.js";

async function spot(target) {
  await target.hover();
  const { x, y, width, height } = await target.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** Presses twice, so many milliseconds apart by the page's clock, however slow the machine is. */
async function pressTwice(page, press, gap) {
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 60_000);
  await press(1);
  await page.clock.runFor(gap);
  await press(2);
  await page.clock.resume();
}

const WAYS = {
  async tap(target, gap = DOUBLE - 1) {
    const [page, at] = [target.page(), await spot(target)];
    await pressTwice(page, () => page.touchscreen.tap(...at), gap);
  },
  async click(target, gap = DOUBLE - 1) {
    const { mouse } = target.page();
    await spot(target);
    await pressTwice(
      target.page(),
      (clickCount) => mouse.down({ clickCount }).then(() => mouse.up({ clickCount })),
      gap,
    );
  },
  async Enter(target, gap = DOUBLE - 1) {
    await settled(target.page());
    await target.focus();
    await pressTwice(target.page(), () => target.page().keyboard.press("Enter"), gap);
  },
};

test.use(PHONE);
test.beforeEach(({ page }) => takeClock(page));

for (const [way, twice] of Object.entries(WAYS)) {
  test(`a double ${way} does one thing in a game`, async ({ page }) => {
    await open(page, "?secret=bbyr");
    await page.keyboard.type("whwhghgh");
    await twice(button(page, "Check"));
    await expect(rows(page)).toHaveCount(1);
    await twice(button(page, "Hint"));
    await expect(hint(page)).toContainText("Let's build");
    await twice(button(page, "Next step"));
    await expect(hint(page)).toContainText("1 of");
    await menu(page);
    await twice(button(dialog(page), "Change rules"));
    await expect(dialog(page)).toHaveAccessibleName("Rules");
    await expect(page.getByLabel("Classic")).toBeChecked();
    await page.keyboard.press("Escape");
    await page.keyboard.type("wwgg");
    await twice(button(page, "Check"));
    await expect(fitCheck(page)).toContainText("You played this already");
    await expect(rows(page)).toHaveCount(1);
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
    await expect(page.getByRole("progressbar", { includeHidden: true })).toHaveCount(0);
    const before = await stored(page);
    await twice(button(page, "Erase"));
    await expect(button(dialog(page), "Erase everything")).toBeVisible();
    expect(await stored(page)).toEqual(before);
  });
}

test("a second tap counts once half a second has passed", async ({ page }) => {
  await open(page);
  await WAYS.tap(button(page, "Notes"), DOUBLE - 1);
  await expect(button(page, "Notes")).toHaveAttribute("aria-expanded", "true");
  await WAYS.tap(button(page, "Notes"), DOUBLE);
  await expect(button(page, "Notes")).toHaveAttribute("aria-expanded", "true");
});

test("fast taps on a color or on Delete all count", async ({ page }) => {
  await open(page);
  for (const _ of [1, 2]) await WAYS.tap(button(page, "Blue"));
  await expectRow(page, "blue", "blue", "blue", "blue");
  await WAYS.tap(button(page, "Delete"));
  await expectRow(page, "blue", "blue", "empty", "empty");
});
