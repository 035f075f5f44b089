import {
  button,
  DOUBLE,
  dialog,
  enter,
  expect,
  expectAccessible,
  expectNoOverflow,
  expectRow,
  guess,
  hint,
  open,
  PHONE,
  reload,
  settled,
  status,
  stored,
  takeClock,
  test,
  visit,
} from "./support.js";

test.use({ ...PHONE, viewport: { width: 375, height: 553 }, reducedMotion: "reduce" });

const SET = "mastermind:v1:practice";
const BREAKS = "task=breaks&rules=super&secret=bbyrs&played=ybrgp,wwgso,bgyrr,ssoob,rbygg&code=bbyrw&lesson=check";
const FIT = "task=fit&rules=classic&secret=bgry&played=bbwg,wyyo&lesson=build";

const answers = (page) => page.getByRole("group", { name: "Answers" }).getByRole("button");
const feedback = (page) => page.locator(".feedback");
const savedSet = async (page) => new URLSearchParams((await stored(page))[SET]);
const savedAnswers = async (page) => Object.entries(await stored(page)).filter(([key]) => key.includes(":answer:"));

/** Taps, and lets the page's clock run on until the next tap is one of its own. */
async function press(target) {
  await target.tap();
  await target.page().clock.fastForward(DOUBLE);
}

/** Opens a set that is at a given first task. */
async function pose(page, task) {
  await open(page);
  await page.evaluate(
    ([key, task]) => localStorage.setItem(key, `began=${Date.now()}&zone=0&seed=1&results&${task}&rating=900&v=6`),
    [SET, task],
  );
  await open(page, "#/practice");
}

test("a set has ten tasks, survives a reload, and ends with one thing to work on", async ({ page }) => {
  await takeClock(page);
  await open(page, "#/learn");
  await press(page.getByRole("link", { name: "Practice" }));
  await expect(page).toHaveTitle(/^Practice/);
  for (let number = 1; number <= 10; number++) {
    await expect(page.getByText(`Task ${number} of 10`)).toBeVisible();
    const set = await savedSet(page);
    if (["fit", "solve"].includes(set.get("task"))) await enter(page, set.get("secret"));
    else await press(number === 1 ? button(page, "Skip") : answers(page).first());
    await expect(feedback(page)).toContainText(/^(Right!|Not quite\.|Here is the answer\.)/);
    await expectNoOverflow(page);
    if (number === 4) {
      const said = await feedback(page).textContent();
      await reload(page);
      await expect(feedback(page)).toHaveText(said);
    }
    await press(button(page, "Next"));
  }
  await reload(page);
  await expect(page.getByRole("heading", { name: /^\d of 10 solved$/ })).toBeVisible();
  await expect(page.getByRole("link", { name: /^Lesson: / })).toBeVisible();
  await expectAccessible(page);
  expect(await savedAnswers(page)).toHaveLength(10);
  await press(button(page, "Ten more"));
  await expect(page.getByText("Task 1 of 10")).toBeVisible();
});

test("a wrong choice is shown why, with its rows in view, and links to its lesson", async ({ page }) => {
  await pose(page, BREAKS);
  await expect(button(page, "None: it fits")).toBeVisible();
  await expectAccessible(page);
  await button(page, "Row 1").dblclick();
  await expect(status(page)).toContainText("Not quite. If this were the secret, row 4 would have got");
  for (const part of [".row.cited", ".row.proposed", ".feedback a"]) {
    await expect(page.locator(part)).toBeInViewport({ ratio: 0.9 });
  }
  await expect(button(page, "Row 1")).toHaveAttribute("data-verdict", "wrong");
  await expect(button(page, "Row 4")).toHaveAttribute("data-verdict", "right");
  await expectAccessible(page);
  await page.getByRole("link", { name: "Lesson: Check your guess" }).tap();
  await expect(button(dialog(page), "Show me")).toBeVisible();
  await page.goBack();
  await expect(feedback(page)).toContainText("Not quite.");
});

test("a task's hint moves no row, and can be closed", async ({ page }) => {
  await pose(page, BREAKS);
  const row = page.locator(".played .row").first();
  await expect(button(page, "None: it fits")).toBeVisible();
  const before = await row.boundingBox();
  await button(page, "Hint").tap();
  await expect(feedback(page)).toBeInViewport();
  expect(await row.boundingBox()).toEqual(before);
  await expectAccessible(page);
  await button(page, "Close the hint").tap();
  await expect(feedback(page)).toHaveCount(0);
  for (const part of [page.getByRole("navigation"), button(page, "Skip")]) await expect(part).toBeVisible();
});

test("a code is built in the row editor by keys, and a hint is recorded", async ({ page }) => {
  await pose(page, FIT);
  await expectRow(page, "empty");
  await page.keyboard.type("bg");
  await reload(page);
  await expectRow(page, "blue", "green");
  await button(page, "Hint").tap();
  await expect(hint(page)).toContainText("Let's build a guess");
  await enter(page, "ry");
  await page.keyboard.press("Enter");
  await expect(feedback(page)).toContainText("Right!");
  expect((await savedAnswers(page))[0][1]).toContain("result=fit:900:build:hinted");
  await settled(page);
  await expect(button(page, "Next")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(page.getByText("Task 2 of 10")).toBeVisible();
});

test("a second tab follows the set and the level", async ({ page, context }) => {
  await pose(page, FIT);
  const [other, learn] = [await context.newPage(), await context.newPage()];
  await open(other, "#/practice");
  await open(learn, "#/learn");
  await expect(learn.getByRole("link", { name: "Level 1" })).toBeVisible();
  await enter(page, "bgry");
  await button(other, "Next").tap();
  await expect(page.getByText("Task 2 of 10")).toBeVisible();
  await expect(learn.getByRole("link", { name: "Level 3" })).toBeVisible();
  await expect(learn.getByText("1 of 10 are done.")).toBeVisible();
  expect(await savedAnswers(page)).toHaveLength(1);
});

test("a guess that broke a row is practiced at once, and is back the next day", async ({ page }) => {
  await visit(page, "2026-12-24T12:00", "");
  await page.evaluate(() =>
    localStorage.setItem("mastermind:v1:play", localStorage["mastermind:v1:play"].replace(/secret=\w+/, "secret=bbyr")),
  );
  await reload(page);
  await guess(page, "wwgg", "wbbb", "bbyr");
  await button(page, "Review").tap();
  await button(page, "Practice this").tap();
  await expect(answers(page)).toHaveText(["Row 1", "Row 2", "None: it fits"]);
  await button(page, "None: it fits").tap();
  await button(page, "Next").tap();
  await expect(page.getByText("Make any code that fits every row.", { exact: true }).first()).toBeVisible();
  await page.goBack();
  await expect(page.getByText("One thing for next time")).toBeVisible();

  await visit(page, "2026-12-24T23:00", "#/learn");
  await expect(button(page, "Start the lesson")).toBeVisible();
  await visit(page, "2026-12-25T07:00", "#/learn");
  await expect(page.getByRole("heading", { name: "One of your mistakes is back" })).toBeVisible();
  await expect(page.getByRole("link", { name: "Puzzle of the day Medium" }).locator(".peg")).toHaveCount(4);
  await expectAccessible(page);
  await button(page, "Practice · 5 minutes").tap();
  await expect(page.getByText("1 · A second try")).toBeVisible();
  expect((await savedSet(page)).get("secret")).not.toBe("bbyr");
});
