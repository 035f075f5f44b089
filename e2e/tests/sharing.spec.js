import {
  button,
  dialog,
  enter,
  expect,
  expectAccessible,
  expectRow,
  guess,
  holdBack,
  menu,
  open,
  rows,
  savedSecret,
  status,
  test,
} from "./support.js";

/** Gives the page a share sheet, a clipboard or neither, which keep what they get in `window.sent`. */
const equip = (page, way) =>
  page.addInitScript((way) => {
    const keep = async (text) => {
      window.sent = text;
    };
    const refuse = () => Promise.reject(new DOMException("no", "NotAllowedError"));
    Object.defineProperty(navigator, "share", { value: way === "sheet" ? ({ text }) => keep(text) : undefined });
    Object.defineProperty(navigator, "clipboard", { value: { writeText: way === "clipboard" ? keep : refuse } });
  }, way);

const sent = async (page) => (await page.waitForFunction(() => window.sent)).jsonValue();

for (const way of ["sheet", "clipboard", "selection"]) {
  test(`a result is shared without spoilers, by ${way}`, async ({ page, site }) => {
    await equip(page, way);
    await open(page, "?secret=bbyr");
    await guess(page, "ybrg", "bbyr");
    await button(page, "Share").click();
    const text = way === "selection" ? await page.getByLabel("Text to share").inputValue() : await sent(page);
    expect(text).toBe(`Mastermind Classic: 2/10, no hints, practice\n⚫⚪⚪➖\n⚫⚫⚫⚫\n${site.url}`);
    await expectAccessible(page);
  });
}

test("a code just played is passed on with its score, and leaves other games alone", async ({ page }) => {
  await equip(page, "clipboard");
  await open(page, "?rules=bulls");
  const secret = await savedSecret(page, "play:rules=bulls");
  await guess(page, [...secret].reverse().join(""), secret);
  await button(page, "Challenge").click();
  const link = (await sent(page)).split("\n")[1];
  expect(link).toMatch(/#\/challenge\/1[0-9a-z]{14}$/);

  await open(page, "?secret=bbyr");
  await guess(page, "wwgg");
  await page.goto(link.replace("#", "?secret=bbyr&cheat#"));
  await expect(page.getByText("The score to beat is 2 guesses.")).toBeVisible();
  await expect(page.getByText("Secret:")).toHaveCount(0);
  await guess(page, secret);
  await expect(page.getByText("You beat their 2.")).toBeVisible();
  await page.goBack();
  await expect(rows(page)).toContainText(["white, white"]);
});

test("setting a code and handing over the device makes a two-player game", async ({ page }) => {
  await open(page);
  await menu(page, "Set a code");
  await expectAccessible(page);
  await enter(page, "gory");
  await expect(page.locator("main .peg")).toHaveCount(0);
  await expectAccessible(page);
  await button(page, "Hand over the device").click();
  await guess(page, "gory");
  await expect(status(page)).toContainText("You won");
  const link = page.url();
  for (const [broken, cause] of [
    [link.slice(0, -3), "cut short"],
    [link.replace(/\/1./, "/1u"), "mistyped"],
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

test("beside a share sheet there is still a way to copy", async ({ page }) => {
  await page.addInitScript(() => {
    navigator.share = () => Promise.reject(new DOMException("no targets", "AbortError"));
    navigator.clipboard.writeText = async (text) => {
      window.sent = text;
    };
  });
  await open(page, "?secret=bbyr");
  await guess(page, "bbyr");
  await button(page, "Share").click();
  await button(page, "Copy").click();
  expect(await sent(page)).toContain("Mastermind Classic: 1/10");
});

test("a devious computer dodges even the code that cheat mode shows", async ({ page }) => {
  await open(page, "?cheat");
  await button(page, "Change").click();
  await page.getByLabel("Devious").check();
  await button(dialog(page), "Start").click();
  await expect(page.getByText("it may change")).toBeVisible();
  await guess(page, await savedSecret(page));
  await menu(page, "Give up");
  await button(dialog(page), "Give up").click();
  await expect(page.getByText("The code shown fits every row.")).toBeVisible();
  await button(page, "Review").click();
  await expect(page.locator(".figures").first()).toContainText("Devious");
});
