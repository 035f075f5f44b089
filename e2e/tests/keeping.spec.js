import {
  button,
  clipboard,
  dialog,
  expect,
  expectAccessible,
  guess,
  menu,
  open,
  PHONE,
  pasteLink,
  reload,
  savedSecret,
  test,
} from "./support.js";

const SAFARI = "Mozilla/5.0 (iPhone) AppleWebKit/605.1.15 Version/17.0 Mobile/15E148 Safari/604.1";
const WARNING = "Safari erases your games after a week away.";
const permissions = ["clipboard-read", "clipboard-write"];

test.use({ ...PHONE, permissions, reducedMotion: "reduce" });

async function win(page) {
  await open(page);
  await expect(page.getByText(WARNING)).toHaveCount(0);
  await guess(page, await savedSecret(page));
  await expect(button(page, "Play again")).toBeVisible();
}

test("other browsers are not asked to install", async ({ page }) => {
  await win(page);
  await expect(page.getByText(WARNING)).toHaveCount(0);
});

test.describe("in Safari", () => {
  test.use({ userAgent: SAFARI });

  test("a first game leads to the home screen, and comes along in four taps", async ({ page, browser, baseURL }) => {
    await win(page);
    expect((await page.locator(".offer").boundingBox()).height).toBeLessThan(70);
    await button(page, "Keep them on the Home Screen").tap();
    await button(page, "Copy my games").tap();
    await expect(dialog(page)).toContainText("Copied.");
    await expectAccessible(page);

    const app = await browser.newPage({ ...PHONE, baseURL, permissions, userAgent: SAFARI, serviceWorkers: "block" });
    await app.addInitScript(() => {
      navigator.standalone = true;
    });
    await open(app);
    await button(app, "Bring your games").tap();
    await button(app, "Paste what I copied").tap();
    await expect(app.getByRole("alert")).toContainText("Imported 1 new game");
    await expect(button(app, "Bring your games")).toHaveCount(0);
    await app.close();
  });

  test("the offer can be declined for good, and stays in Statistics", async ({ page }) => {
    await win(page);
    await button(page, "Keep them on the Home Screen").tap();
    await button(page, "Do not ask again").tap();
    await reload(page);
    await expect(page.getByText(WARNING)).toHaveCount(0);
    await menu(page, "Statistics");
    await expect(page.getByText(WARNING)).toBeVisible();
  });
});

test("a link is found in a pasted message, and other text is refused and kept", async ({ page, site }) => {
  await open(page);
  await pasteLink(page);
  await page.getByRole("textbox").fill("see you at 8");
  await button(dialog(page), "Open").tap();
  await expect(dialog(page).getByRole("alert")).toContainText("no link of this game");
  await expect(page.getByRole("textbox")).toHaveValue("see you at 8");
  await expectAccessible(page);

  const message = `Try this! (${site.url}#/challenge/18kbp6qrmhtvskd), good luck`;
  await page.evaluate((text) => navigator.clipboard.writeText(text), message);
  await button(page, "Paste what I copied").tap();
  await expect(page).toHaveTitle(/^Challenge/);
  await expect(dialog(page)).toHaveCount(0);
  await guess(page, "bbyr");
  await expect(page.getByRole("heading", { name: /You won/ })).toBeVisible();
  expect(await clipboard(page)).toBe(message);
});
