import {
  button,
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

test("a hint goes from a nudge to the reason to the fact, and lights what it reads", async ({ page }) => {
  await open(page, "?secret=oywg");
  await guess(page, "bbww", "bbwg");
  await press(button(page, "Hint"));
  await press(button(page, "What is proven"));
  await expect(status(page)).toHaveText("Compare rows 1 and 2, place by place.");
  await press(button(page, "Show more"));
  await expect(status(page)).toContainText("differ only in place 4");
  await expect(rows(page).first().locator(".markable").nth(3)).toHaveCSS("opacity", "1");
  await expect(rows(page).first().locator(".markable").first()).toHaveCSS("opacity", "0.3");
  await expectAccessible(page);
  await press(button(page, "Show more"));
  await expect(status(page)).toHaveText("So green is in place 4.");
  await press(button(page, "Add to notes"));
  expect(Object.values(await stored(page)).join()).toContain("notes=___x.___x.___o.");
  await press(button(page, "Codes left"));
  await expect(hint(page)).toContainText("48 codes are left.");
  await press(button(page, "Best guess"));
  await expect(hint(page)).toContainText("This guess is proven best.");
  await expect(page.getByRole("radio", { name: /empty/ })).toHaveCount(0);
  await guess(page, "oywg");
  await expect(page.getByText("With hints.")).toBeVisible();
  await expectAccessible(page);
});

test.describe("on a phone, by keys", () => {
  test.use(PHONE);

  test("a hint builds a guess a step a press, around the pegs that can stay", async ({ page }) => {
    await open(page, "?secret=oybg");
    await guess(page, "bbwg", "wyyo");
    await page.keyboard.type("b");
    await press(button(page, "Hint"));
    await expect(status(page)).toContainText("colors first, then places");
    await press(button(page, "Next step"));
    await expect(status(page)).toContainText("Keep blue in place 1. Try it first:");
    await press(button(page, "Next step"));
    await expect(page.getByRole("img", { name: /^Still to place/ })).toBeVisible();
    await expect(page.locator(".row.cited")).toHaveCount(1);
    await expectAccessible(page);
    const steps = Number((await hint(page).getByRole("heading").textContent()).at(-1));
    for (let step = 3; step <= steps; step++) {
      await press(button(page, "Next step"));
      await expect(hint(page)).toContainText(`${step} of ${steps}`);
    }
    await expectRow(page, "blue");
    await expect(page.getByRole("radio", { name: /empty/ })).toHaveCount(0);
    await expect(button(page, "Next step")).toHaveCount(0);
    await guess(page, "");
  });

  test("the review has one lesson, its figures are a press away, and a turn can be retried", async ({ page }) => {
    await open(page, "?secret=bbyr");
    await guess(page, "bbww", "bbgg", "ooyy", "bbyr");
    await expect(button(page, "Play again")).toBeFocused();
    await press(button(page, "Review"));
    await expect(page.getByText("3 of your 4 guesses could have been the secret.")).toBeVisible();
    await expect(status(page)).toHaveText("Check a guess against every row before playing it.");
    await expect(page.locator(".grade")).toHaveText(["Good start", "Fits", "Broke row 1", "Cracked"]);
    await expect(page.getByRole("main")).not.toContainText(/%|cost|skill|→/i);
    await press(button(turn(page, 3), "Show a better guess"));
    await expect(page.getByRole("img", { name: /^Better guess/ })).toBeVisible();
    await expectAccessible(page);
    await press(button(page, "Show the figures"));
    await expect(turn(page, 1)).toContainText("Good: cost 0.06 guesses · 1,296 → 114");
    await expect(page.locator(".figures").last()).toHaveText(/4\.34.*\+ 0\.81.*− 1\.15.*= 4/);
    await expect(page.getByRole("img", { name: /You: 114, 28, 8, 1\. Master: 105, / })).toBeVisible();
    await expect(page.getByRole("img", { name: "Best guess: blue, blue, white, green" })).toBeVisible();
    await expect(button(page, "Play again")).toBeInViewport();
    await expectAccessible(page);
    await expectNoOverflow(page);

    await press(button(turn(page, 2), "Retry this turn"));
    await expect(rows(page)).toHaveCount(1);
    await guess(page, "bbww");
    await expect(turn(page, 2)).toContainText("Same as row 1");
    await expect(status(page)).toContainText("This repeats row 1");
    await expectAccessible(page);
    await press(button(page, "Try again"));
    await guess(page, "bbyr");
    await press(button(page, "Back to review"));
    await expect(turn(page, 4)).toBeVisible();
  });
});

test("a setting keeps the plain facts in the notes", async ({ page }) => {
  await open(page, "?secret=bbyr");
  await menu(page);
  await page.getByLabel("Fill in the easy notes").check();
  await page.keyboard.press("Escape");
  await guess(page, "oogg");
  await expect(button(page, "Green, every place: ruled out")).toBeVisible();
});

test("a first game explains its clues, then stops, and a loss offers Easy", async ({ page }) => {
  await open(page, "?secret=bbyr&guesses=2");
  await guess(page, "bwww");
  await expect(page.getByText("One peg is the right color in the right place. It does not say which.")).toBeVisible();
  await guess(page, "wwww");
  await button(page, "Try the Easy game").click();
  await expect(page.getByText("3 pegs · 4 colors · 8 guesses")).toBeVisible();
  await expect(page.locator(".caption")).toHaveCount(0);
});

test("a caption can be dismissed for good", async ({ page }) => {
  await open(page);
  await button(page, "Stop explaining the clues").click();
  await page.reload();
  await expect(button(page, "Check")).toBeVisible();
  await expect(page.locator(".caption")).toHaveCount(0);
});

test("a setting counts the codes left", async ({ page }) => {
  await open(page, "?secret=bbyr");
  await menu(page);
  await page.getByLabel("Show the codes left").check();
  await page.keyboard.press("Escape");
  await guess(page, "bbww");
  await expect(page.getByRole("img", { name: "114 codes left" })).toBeVisible();
  await expectAccessible(page);
});

test("a lost game of Super is reviewed, with estimates marked", async ({ page }) => {
  await open(page, "?rules=super&guesses=2&secret=bwgyo");
  await guess(page, "bbbbb", "ppsss");
  for (const name of ["Review", "Show the figures"]) await button(page, name).click();
  await expect(turn(page, 1)).toContainText("(estimate)");
  await expect(page.getByText(/After 2 guesses, perfect play would need .* estimates/)).toBeVisible();
});

test("a hint that arrives does not hide the caption from under the focus", async ({ page }) => {
  await open(page, "");
  const stop = page.getByRole("button", { name: "Stop explaining the clues" });
  await stop.focus();
  await page.getByRole("button", { name: /^Hint/ }).dispatchEvent("click");
  await expect(page.locator(".hint")).toBeVisible();
  await expect(stop).toBeFocused();
  await stop.blur();
  await expect(stop).toBeHidden();
});
