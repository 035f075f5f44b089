import {
  button,
  dialog,
  enter,
  equip,
  expect,
  expectAccessible,
  expectRow,
  guess,
  hint,
  holdBack,
  menu,
  open,
  reload,
  rows,
  savedSecret,
  sentLink,
  status,
  tab,
  test,
} from "./support.js";

// interfaces.spec.js has the share sheet and the clipboard.
test("a result is shared without spoilers", async ({ page, site }) => {
  await equip(page, "selection");
  await open(page, "?secret=bbyr");
  await guess(page, "ybrg", "bbyr");
  await button(page, "Share").click();
  await expect(page.getByLabel("Text to share")).toHaveValue(
    `Mastermind Classic: 2/10, no hints, practice\n⚫⚪⚪➖\n⚫⚫⚫⚫\n${site.url}`,
  );
  await expectAccessible(page);
});

test("a code just played is passed on with its score, and the reply is set beside it", async ({ page, friend }) => {
  await equip(page, "clipboard");
  await open(page, "?rules=bulls");
  const secret = await savedSecret(page, "play:rules=bulls");
  await button(page, "Hint").click();
  await expect(hint(page)).toContainText("no clues yet");
  await guess(page, [...secret].reverse().join(""), secret);
  await button(page, "Challenge").click();
  const link = await sentLink(page);

  await open(friend, "?secret=bbyr");
  await guess(friend, "wwgg");
  await friend.goto(link.replace("#", "?secret=bbyr&cheat#"));
  await expect(friend.getByText("The score to beat is 2 guesses, with hints.")).toBeVisible();
  await expect(friend.getByText("Secret:")).toHaveCount(0);
  await guess(friend, secret);
  await expect(friend.getByText("You beat their 2.")).toBeVisible();
  await expect(friend.locator(".scores p")).toHaveText(["You 1 guess", "They 2 guesses, with hints"]);
  await button(friend, "Share").click();
  const reply = await sentLink(friend);
  await button(friend, "Send one back").click();
  await expect(friend.getByRole("main")).toContainText("Bulls and Cows");
  await open(friend, "?secret=bbyr");
  await expect(rows(friend)).toContainText(["white, white"]);

  await page.goto(link);
  await expect(page.getByText("This is your own link")).toBeVisible();
  await page.goto(reply);
  await expect(page.locator(".scores p")).toHaveText(["You 2 guesses, with hints", "They 1 guess"]);
  await expectAccessible(page);
  await button(page, "Play it as practice").click();
  await expect(page.locator(".tally")).toContainText("practice");
});

test("a code that was set can be sent again after a reload", async ({ page }) => {
  await equip(page, "clipboard");
  await open(page, "#/set");
  await enter(page, "bbyr");
  const link = await page.getByLabel("Challenge link").inputValue();
  await button(page, "Set another code").click();
  await expectRow(page, "empty", "empty", "empty", "empty");
  await reload(page);
  await tab(page, "Friends");
  await expectAccessible(page);
  await page.getByRole("link", { name: /^A code that you sent.*· Classic Their turn$/ }).click();
  await expect(button(page, "Share link")).toBeVisible();
  await expect(page.locator("main .peg")).toHaveCount(0);
  await button(page, "Share link").click();
  expect(await sentLink(page)).toBe(link);
});

test("setting a code and handing over the device makes a two-player game", async ({ page }) => {
  await open(page);
  await tab(page, "Friends");
  await page.getByRole("link", { name: "Set a code" }).click();
  await expect(button(page, "Set code")).toBeVisible();
  await expectAccessible(page);
  await enter(page, "gory");
  await expect(page.locator("main .peg")).toHaveCount(0);
  await expectAccessible(page);
  await button(page, "Pass the device").click();
  await expect(page.locator("main .peg")).toHaveCount(0);
  await expectAccessible(page);
  await button(page, "I am ready").click();
  await guess(page, "gory");
  await expect(status(page)).toContainText("You won");
  const link = page.url();
  for (const [broken, cause] of [
    [link.slice(0, -3), "cut short"],
    [link.replace(/(?<=challenge\/.)./, "u"), "mistyped"],
  ]) {
    await page.goto(broken);
    await expect(page.getByRole("alert")).toContainText(cause);
  }
});

test("hard mode refuses a guess and names the row", async ({ page }) => {
  await open(page);
  await button(page, "Change").click();
  await page.getByLabel("Hard mode").check();
  await page.getByLabel("Devious").check();
  await button(dialog(page), "Start").click();
  await guess(page, "bbbb");
  await enter(page, "bwww");
  await expect(status(page)).toContainText("Hard mode: this guess does not fit row 1.");
  await expect(rows(page)).toHaveCount(1);
});

test("keys typed while the worker dodges are kept, and the wait can be canceled", async ({ page, context }) => {
  const release = await holdBack(context, "**/*worker_bg.wasm");
  await open(page, "?pegs=6&colors=10");
  await button(page, "Change").click();
  await page.getByLabel("Devious").check();
  await button(dialog(page), "Start").click();
  await enter(page, "bwgyor");
  await expect(page.getByRole("progressbar", { name: "The computer is dodging" })).toBeVisible();
  await button(page, "Cancel").click();
  await expect(page.getByRole("progressbar")).toHaveCount(0);
  await button(page, "Check").click();
  await page.keyboard.type("rpslkb");
  release();
  await expect(status(page)).toHaveText("Guess 1: blue, white, green, yellow, orange, red. 0 correct, 3 misplaced.");
  await expectRow(page, "red", "purple", "sky", "lilac", "black", "blue");
});

test("each friend's reply is kept, and one's own link is nobody's score", async ({ page, friend }) => {
  await equip(page, "clipboard");
  await open(page, "#/set");
  await enter(page, "bbyr");
  const link = await page.getByLabel("Challenge link").inputValue();
  for (const guesses of [["bbyr"], ["wwgg", "bbyr"]]) {
    await friend.goto("about:blank");
    await friend.goto(link);
    await guess(friend, ...guesses);
    await button(friend, "Share").click();
    const reply = await sentLink(friend);
    await friend.goto(reply);
    await expect(friend).toHaveTitle(/^Challenge/);
    await expect(friend.locator(".scores p", { hasText: /They|Friend/ })).toHaveCount(0);
    await page.goto(reply);
    await expect(page.locator(".scores p")).toHaveCount(guesses.length + 1);
    await friend.evaluate(() => localStorage.clear());
  }
  await expect(page.locator(".scores p")).toHaveText([/^You/, "Friend 1 1 guess", "Friend 2 2 guesses"]);

  await open(friend, "#/set");
  await enter(friend, "bbyr");
  await page.goto(await friend.getByLabel("Challenge link").inputValue());
  await expect(page.getByText("Someone has set this code for you.")).toBeVisible();
  await expect(page.locator(".secret .peg.color")).toHaveCount(0);
});

test("a devious computer dodges even the code that cheat mode shows", async ({ page }) => {
  await open(page, "?cheat");
  await button(page, "Change").click();
  await page.getByLabel("Devious").check();
  await button(dialog(page), "Start").click();
  await expect(page.getByText("it may change")).toBeVisible();
  await expect(page.getByText("Par is 5 guesses")).toBeVisible();
  await guess(page, await savedSecret(page));
  await menu(page, "Give up");
  await button(dialog(page), "Give up").click();
  await expect(page.getByText("The code shown fits every row.")).toBeVisible();
  for (const name of ["Review", "Show the figures"]) await button(page, name).click();
  await expect(page.getByText("judged against the clue that Devious must give")).toBeVisible();
  await expect(page.locator(".review")).not.toContainText("luck");
});
