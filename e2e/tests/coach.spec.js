import {
  button,
  dialog,
  enter,
  expect,
  expectAccessible,
  expectNoOverflow,
  expectRow,
  guess,
  hint,
  menu,
  open,
  PHONE,
  rows,
  settled,
  status,
  stored,
  test,
} from "./support.js";

const turn = (page, number) => page.getByRole("group", { name: `Turn ${number}` });

async function press(target) {
  await settled(target.page());
  await target.focus();
  await target.page().keyboard.press("Enter");
}

for (const [size, options] of [
  ["a wide screen", {}],
  ["a phone", PHONE],
]) {
  test.describe(`on ${size}, by keys`, () => {
    test.use(options);

    test("a hint comes in three steps", async ({ page }) => {
      await open(page, "?secret=bbyr");
      await guess(page, "bbww", "oooo");
      await press(button(page, "Hint"));
      await expect(status(page)).toHaveText("Row 2 proves that there is no orange.");
      await expect(page.locator(".row.cited")).toContainText("Guess 2");
      await expectAccessible(page);
      await press(button(page, "Add to notes"));
      expect(Object.values(await stored(page)).join()).toMatch(/notes=(____\.){4}xxxx\./);
      await press(button(page, "Show more"));
      await expect(hint(page)).toContainText("68 codes are left.");
      await press(button(page, "Show more"));
      await expect(hint(page)).toContainText("This guess is proven optimal.");
      await expect(page.getByRole("radio", { name: /empty/ })).toHaveCount(0);
      await expect(rows(page)).toHaveCount(2);
      await expectAccessible(page);
      await guess(page, "bbyr");
      await expect(page.getByText("With hints.")).toBeVisible();
    });

    test("the review rates each guess, and a turn can be retried", async ({ page }) => {
      await open(page, "?secret=bbyr");
      await guess(page, "bbww", "bbgg", "ooyy", "bbyr");
      await expect(button(page, "Play again")).toBeFocused();
      await press(button(page, "Review"));
      await expect(turn(page, 1)).toContainText(/Good \+0\.06\s*1,296 → 114/);
      await expect(page.locator(".figures").last()).toHaveText(/4\.34.*\+ 0\.81.*− 1\.15.*= 4/);
      await expect(page.getByRole("img", { name: /You: 114, 28, 8, 1\. Master: 105, / })).toBeVisible();
      await expect(button(page, "Play again")).toBeInViewport();
      await expectAccessible(page);
      await expectNoOverflow(page);

      await press(button(turn(page, 2), "Retry this turn"));
      await expect(rows(page)).toHaveCount(1);
      await guess(page, "bbww");
      await expect(turn(page, 2)).toContainText("Blunder +1.00");
      await expect(status(page)).toContainText("This repeats row 1");
      await expectAccessible(page);
      await press(button(page, "Try again"));
      await guess(page, "bbyr");
      await press(button(page, "Back to review"));
      await expect(turn(page, 4)).toBeVisible();
    });
  });
}

test("a wrong note comes first, and a hint is given again until the player moves on", async ({ page }) => {
  await open(page, "?secret=bbyr");
  await guess(page, "oogg");
  await button(page, "Orange, place 2: no note").dblclick();
  await button(page, "Hint").click();
  await expect(hint(page)).toContainText("One of your notes is wrong. Row 1 proves that there is no orange.");
  await button(page, "Add to notes").click();
  for (const visit of [1, 2]) {
    await button(page, "Close the hint").click();
    await button(page, "Hint").click();
    await expect(hint(page), `visit ${visit}`).toContainText("there is no green");
  }
  await button(page, "Next hint").click();
  await expect(hint(page)).toContainText("You have not tried");
});

test("the two settings count codes and warn of a contradiction", async ({ page }) => {
  await open(page, "?secret=bbyr");
  await menu(page);
  await page.getByLabel("Show the codes left").check();
  await page.getByLabel("Warn before").check();
  await page.keyboard.press("Escape");
  await guess(page, "bbww");
  await expect(page.getByRole("img", { name: "114 codes left" })).toBeVisible();
  await enter(page, "gggg");
  await expect(dialog(page)).toContainText("does not fit row 1");
  await button(page, "Cancel").click();
  await expectRow(page, "green");
  await button(page, "Check").click();
  await button(page, "Check anyway").click();
  await expect(rows(page)).toHaveCount(2);
  await expectAccessible(page);
});

test("a lost game of Super is reviewed, with estimates marked", async ({ page }) => {
  await open(page, "?rules=super&guesses=2&secret=bwgyo");
  await guess(page, "bbbbb", "ppsss");
  await button(page, "Review").click();
  await expect(turn(page, 1)).toContainText("(estimate)");
  await expect(page.getByText(/You made 2, and perfect play would need .* estimates/)).toBeVisible();
});
