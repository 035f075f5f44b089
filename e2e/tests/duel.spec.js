import {
  button,
  dialog,
  enter,
  expect,
  expectAccessible,
  expectNoOverflow,
  guess,
  hint,
  holdBack,
  menu,
  open,
  PHONE,
  reload,
  rows,
  savedSecret,
  status,
  tab,
  test,
} from "./support.js";

const theirs = (page, name = "Tracker") => page.getByRole("group", { name: `${name}'s guesses` }).getByRole("listitem");

/** Opens a duel in which Tracker's disguise, and so its play, is known. */
async function knownDuel(page) {
  await open(page, "#/duel");
  const save = "kind=duel&rules=digits&secret=7162&played&rival=tracker&began=1&zone=0&seed=1&v=1";
  await page.evaluate((text) => localStorage.setItem("mastermind:v1:duel", text), save);
  await reload(page);
  await enter(page, "0395");
}

async function turns(page, ...codes) {
  for (const code of codes) {
    await guess(page, code);
    await expect(theirs(page)).toHaveCount(await rows(page).count());
  }
}

/** Opens a duel of Classic in which the secret is bgyr, and the player's code oorw. */
async function classicDuel(page, fields) {
  await open(page, "#/duel");
  const save = `kind=duel&rules=classic&secret=bgyr&own=oorw&${fields}&began=1&zone=0&seed=3&v=8`;
  await page.evaluate((text) => localStorage.setItem("mastermind:v1:duel", text), save);
  await reload(page);
}

const score = (page, words) => page.getByRole("img", { name: `Best of five: ${words}.` });

test("Duel opens on the board with Novice waiting, and Digits against Tracker is one tap away", async ({ page }) => {
  await open(page, "#/duel");
  await expect(page.getByLabel("Novice")).toBeChecked();
  await expect(page.getByText("Novice remembers only its last two rows.")).toBeVisible();
  await expectAccessible(page);
  await button(page, "Digits against Tracker").click();
  await expect(page.getByLabel("Tracker")).toBeChecked();
  await button(page, "Random").click();
  await button(page, "Start duel").click();
  await expect(page.getByText(/^Your code: \d, \d, \d, \d$/)).toBeAttached();
  await expect(page.getByText("Secret:")).toHaveCount(0);
});

test("a win, across a reload, then the next duel in one tap, whose code can be changed", async ({ page }) => {
  await knownDuel(page);
  await turns(page, "1234");
  await expect(status(page)).toContainText(/^Guess 1: .* Tracker's guess 1: /);
  await reload(page);
  await expect(page.locator(".mind")).toContainText(/^\d+ codes are left\. Tracker .*knows you have no/);
  await turns(page, "7162");
  await expect(page.getByRole("heading", { name: "You won in 2 guesses" })).toBeVisible();
  await expect(page.getByText("Secret: 7, 1, 6, 2")).toBeAttached();
  await expect(page.getByText("Your code: 0, 3, 9, 5")).toBeAttached();
  await expect(status(page)).toContainText("Best of five: you 1, Tracker 0.");
  await expect(button(page, "Next duel")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(button(page, "Check")).toBeVisible();
  await button(page, "Change my code").click();
  await expect(page.getByLabel("Novice")).toHaveCount(0);
  await button(page, "Start duel").click();
  await expect(score(page, "you 1, Tracker 0")).toBeVisible();
});

test("a contest that is won leads up the ladder, and into the statistics", async ({ page }) => {
  await classicDuel(page, "played&theirs&rival=novice&earlier=won,drawn,won");
  await guess(page, "bgyr");
  await expect(page.getByRole("heading", { name: "You beat Novice!" })).toBeVisible();
  await expect(score(page, "you 3, Novice 0")).toBeVisible();
  await expectAccessible(page);
  await button(page, "Next: Tracker").click();
  await expect(page.getByLabel("Tracker", { exact: true })).toBeChecked();
  await expect(page.getByRole("radio", { name: "Novice beaten" })).not.toBeChecked();
  await open(page, "?rules=easy#/duel");
  await expect(page.getByLabel("Tracker", { exact: true })).toBeChecked();
  await open(page, "#/stats");
  await expect(page.getByText("Novice · beaten")).toBeVisible();
  await expectAccessible(page);
});

test("a new game asks before it ends a contest, between its duels too", async ({ page }) => {
  await classicDuel(page, "played=bgyr&theirs=bbbb&rival=novice");
  await menu(page, "New game");
  await button(dialog(page), "New game").click();
  await expect(page.getByLabel("Novice")).toBeChecked();
});

test("Master says why it gambles, and the review shows both sides and the round that decided", async ({ page }) => {
  await classicDuel(page, "played&theirs&rival=master");
  for (const [index, code] of ["bbww", "bggy", "bygr"].entries()) {
    await guess(page, code);
    await expect(theirs(page, "Master")).toHaveCount(index + 1);
  }
  const line = "You are one guess from my code, so I have to gamble. I have 3 codes left.";
  await expect(status(page)).toContainText(line);
  await reload(page);
  await expect(page.locator(".mind")).toHaveText(line);
  await guess(page, "bgyr");
  await expect(page.locator(".mind")).toContainText("only a hit could save me");
  await button(page, "Review").click();
  await expect(page.getByText("Round 3 decided it")).toBeVisible();
  await expect(page.locator(".decisive").getByRole("img", { name: /^Master's guess 3: / })).toBeVisible();
  await expectAccessible(page);
});

test("Devious is the last rung: it needs no code, and has a par", async ({ page }) => {
  await open(page, "#/duel");
  await page.getByLabel("Devious").check();
  await button(page, "Start duel").click();
  await expect(page.getByText("Par is 5 guesses")).toBeVisible();
  for (let turn = 1; turn <= 5; turn++) {
    await button(page, "Hint").click();
    await button(page, "Best guess").click();
    await expect(hint(page)).toContainText("In your row");
    await button(page, "Check").click();
    await expect(rows(page)).toHaveCount(turn);
  }
  await expect(page.getByRole("heading", { name: "You beat Devious!" })).toBeVisible();
  await expect(page.getByText("You matched that!")).toBeVisible();
});

test("an opponent can be chosen, and Knuth says why he stops at 32,768 codes", async ({ page }) => {
  await open(page, "?pegs=6&cheat#/duel");
  await page.getByLabel("Knuth").check();
  await enter(page, "bbwwgg");
  await expect(status(page)).toContainText("up to 32,768 codes");
  await page.getByLabel("Novice").check();
  await button(page, "Start duel").click();
  await expect(page.getByText("Secret:")).toBeAttached();
  await guess(page, "oooooo");
  await expect(theirs(page, "Novice")).toHaveCount(1);
});

test("the worker loads only when needed, and a failure offers a retry", async ({ page, context, errors }) => {
  const workerFiles = [];
  context.on("request", (request) => request.url().includes("/worker") && workerFiles.push(request.url()));
  await open(page, "?rules=digits#/duel");
  await context.route("**/*worker_bg.wasm", (route) => route.abort());
  expect(workerFiles).toEqual([]);
  await enter(page, "0395");
  await guess(page, await savedSecret(page, "duel:rules=digits"));
  await expect(page.getByRole("alert")).toContainText("could not be loaded");
  await context.unrouteAll();
  await button(page, "Retry").click();
  await expect(theirs(page, "Novice")).toHaveCount(1);
  errors.length = 0;
});

test("a wait shows progress, and leaving the screen cancels the search", async ({ page, context }) => {
  await context.route("**/*worker_bg.wasm", () => {});
  await open(page, "#/duel");
  await enter(page, "oorw");
  await expect(button(page, "Check")).toBeVisible();
  await guess(page, "bbww");
  await expect(page.getByRole("progressbar", { name: "The computer is thinking" })).toBeVisible();
  await expect.poll(() => page.workers().length).toBe(1);
  await tab(page, "Play");
  await expect.poll(() => page.workers().length).toBe(0);
  await context.unrouteAll({ behavior: "ignoreErrors" });
  await page.goBack();
  await expect(theirs(page, "Novice")).toHaveCount(1);
});

test("a stalled worker offers a retry, and a row checked meanwhile is played in its turn", async ({
  page,
  context,
}) => {
  await page.clock.install();
  const release = await holdBack(context, "**/*worker_bg.wasm");
  await knownDuel(page);
  await guess(page, "1234");
  await page.keyboard.type("5678\n90");
  await page.clock.fastForward(10_000);
  await expect(button(page, "Retry")).toBeVisible();
  release();
  await expect(theirs(page)).toHaveCount(2);
  await expect(page.getByRole("radio", { name: "Place 2: 0" })).toBeVisible();
  await page.keyboard.press("t");
  await expect(status(page)).toHaveText(/^Guess 1: .* Guess 2: .* Tracker's guess 1: .* Tracker's guess 2: /);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the boards stand side by side", async ({ page }) => {
    await knownDuel(page);
    await turns(page, "1234");
    await expectAccessible(page);
    await page.setViewportSize({ width: 320, height: 568 });
    await expectNoOverflow(page);
    const [own, other] = [await rows(page).boundingBox(), await theirs(page).boundingBox()];
    expect(own.x + own.width).toBeLessThan(other.x);
  });
});
