import {
  button,
  enter,
  expect,
  expectAccessible,
  expectNoOverflow,
  guess,
  holdBack,
  open,
  PHONE,
  reload,
  rows,
  savedSecret,
  status,
  test,
} from "./support.js";

const theirs = (page, name = "Tracker") => page.getByRole("group", { name: `${name}'s guesses` }).getByRole("listitem");

/** Opens a duel in which Tracker's disguise, and so its play, is known: it cracks 0395 in `TRACKER_TAKES`. */
const TRACKER_TAKES = 5;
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

test("the default duel is Digits against Tracker, whose secret stays out of the page", async ({ page }) => {
  await open(page, "#/duel");
  await expect(page.getByLabel("Tracker")).toBeChecked();
  await expectAccessible(page);
  await button(page, "Random").click();
  await button(page, "Start duel").click();
  await expect(page.getByText(/^Your code: \d, \d, \d, \d$/)).toBeAttached();
  await expect(page.getByText("Secret:")).toHaveCount(0);
});

test("a win, across a reload, then a rematch", async ({ page }) => {
  await knownDuel(page);
  await turns(page, "1234");
  await expect(status(page)).toContainText(/^Guess 1: .* Tracker's guess 1: /);
  await expect(page.locator(".mind")).toContainText("knows you have no");
  await reload(page);
  await turns(page, "7162");
  await expect(page.getByRole("heading", { name: "You won in 2 guesses" })).toBeVisible();
  await expect(page.getByText("Secret: 7, 1, 6, 2")).toBeAttached();
  await expect(page.getByText("Your code: 0, 3, 9, 5")).toBeAttached();
  await expect(button(page, "Rematch")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(button(page, "Start duel")).toBeVisible();
});

test("a loss names the opponent, and shows the secret", async ({ page }) => {
  await knownDuel(page);
  await turns(page, ...Array(TRACKER_TAKES).fill("1234"));
  await expect(page.getByRole("heading", { name: `You lost: Tracker took ${TRACKER_TAKES} guesses` })).toBeVisible();
  await expect(page.getByText("Secret: 7, 1, 6, 2")).toBeAttached();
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
  context.on("request", (request) => request.url().includes("worker-") && workerFiles.push(request.url()));
  await open(page, "#/duel");
  await context.route("**/*worker_bg.wasm", (route) => route.abort());
  expect(workerFiles).toEqual([]);
  await enter(page, "0395");
  await guess(page, await savedSecret(page, "duel"));
  await expect(page.getByRole("alert")).toContainText("could not be loaded");
  await context.unrouteAll();
  await button(page, "Retry").click();
  await expect(theirs(page)).toHaveCount(1);
  errors.length = 0;
});

test("a wait shows progress, and leaving the screen cancels the search", async ({ page, context }) => {
  await context.route("**/*worker_bg.wasm", () => {});
  await open(page, "#/duel");
  const started = page.waitForEvent("worker");
  await enter(page, "0395");
  await guess(page, "1234");
  await expect(page.getByRole("progressbar", { name: "The computer is thinking" })).toBeVisible();
  const stopped = (await started).waitForEvent("close");
  await page.getByRole("link", { name: "Play" }).click();
  await stopped;
  await context.unrouteAll({ behavior: "ignoreErrors" });
  await page.goBack();
  await expect(theirs(page)).toHaveCount(1);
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
