import {
  button,
  DOUBLE,
  dialog,
  expect,
  expectAccessible,
  expectNoOverflow,
  guess,
  hint,
  open,
  PHONE,
  reload,
  rows,
  tab,
  takeClock,
  test,
} from "./support.js";

test.use({ ...PHONE, viewport: { width: 375, height: 553 }, reducedMotion: "reduce" });
test.beforeEach(({ page }) => takeClock(page));

const answers = (page) => page.getByRole("group", { name: "Answers" }).getByRole("button");

/** Taps, and lets the page's clock run on until the next tap is one of its own. */
async function press(page, name) {
  await button(page, name).tap();
  await page.clock.fastForward(DOUBLE);
}

async function watchExample(page) {
  await expect(button(page, "Show me")).toBeVisible();
  while (await button(page, "Show me").isVisible()) await press(page, "Show me");
  await press(page, "Your turn");
}

/** Tries each answer in turn. */
async function answerRightly(page, number) {
  await expect(page.getByText(`Exercise ${number} of`)).toBeVisible();
  await expect(answers(page).first()).toBeVisible();
  for (const answer of await answers(page).all()) {
    await answer.tap();
    await expect(answer).toHaveAttribute("data-verdict");
    if ((await answer.getAttribute("data-verdict")) === "right") break;
    for (const part of [".lesson > .lead", ".feedback p"]) await expect(page.locator(part).first()).toBeInViewport();
  }
  await expect(page.locator(".feedback")).toContainText("Right!");
  await expect(page.locator(".feedback p").first()).toBeInViewport();
  await expectNoOverflow(page);
  await press(page, "Next");
}

test("the whole course can be done, in order", async ({ page }) => {
  test.slow();
  await open(page, "#/learn");
  await expect(page).toHaveTitle(/^Learn/);
  await button(page, "Start the lesson").tap();
  for (let lesson = 1; lesson <= 14; lesson++) {
    await watchExample(page);
    const all = Number((await page.getByText("Exercise 1 of").textContent()).at(-1));
    for (let number = 1; number <= all; number++) await answerRightly(page, number);
    await press(page, lesson < 14 ? "Next lesson" : "Practice");
  }
  await expect(page).toHaveTitle(/^Practice/);
  await tab(page, "Learn");
  await expect(page.getByText("14 of 14 lessons done")).toBeVisible();
  await expectAccessible(page);
});

test("no lesson is locked, and one is taken up where it was left", async ({ page }) => {
  await open(page, "#/learn");
  await page.getByRole("link", { name: "Compare two rows" }).tap();
  await button(page, "Blue").tap();
  await expect(page.locator(".feedback")).toContainText("Not quite. The code could still be this one:");
  await expectAccessible(page);
  await watchExample(page);
  await answerRightly(page, 1);
  await reload(page);
  await expect(page.getByText("Exercise 2 of 3")).toBeVisible();
  await page.goBack();
  await expect(page.getByRole("link", { name: "Compare two rows" })).toContainText("1 of 3");
});

test("a hint and a review link to a lesson, and are still there afterwards", async ({ page }) => {
  await open(page, "?secret=bbyr");
  await guess(page, "wwgg");
  for (const name of ["Hint", "What is proven"]) await button(page, name).tap();
  await hint(page).getByRole("link", { name: "Lesson: Missing markers" }).tap();
  await expect(button(dialog(page), "Show me")).toBeVisible();
  await page.goBack();
  await expect(dialog(page)).toHaveCount(0);
  await expect(hint(page)).toContainText("Look at row 1.");

  await guess(page, "wwgb", "bbyr");
  await button(page, "Review").tap();
  await page.getByRole("link", { name: "Lesson: Check your guess" }).tap();
  await watchExample(page);
  for (const number of [1, 2, 3]) await answerRightly(page, number);
  await button(page, "Back to the game").tap();
  await expect(page.getByText("One thing for next time")).toBeVisible();
  await expect.poll(() => page.evaluate(() => history.state)).toBe(1);
  await page.goBack();
  await expect(rows(page)).toHaveCount(3);
});
