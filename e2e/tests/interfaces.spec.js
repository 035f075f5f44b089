// The browser's own clipboard, share sheet, downloads and printer: working, refusing and missing.
import { readFileSync } from "node:fs";
import { inflateSync } from "node:zlib";
import {
  button,
  clipboard,
  dialog,
  expect,
  guess,
  menu,
  open,
  pasteLink,
  rows,
  savedSecret,
  status,
  stored,
  test,
} from "./support.js";

const RESULT = /^Mastermind Classic: 1\/10.*\n⚫⚫⚫⚫\nhttp/;

async function shareAWin(page) {
  await open(page, "?secret=bbyr");
  await guess(page, "bbyr");
  await button(page, "Share").click();
}

const allowClipboard = (context) => context.grantPermissions(["clipboard-read", "clipboard-write"]);

const NO_CLIPBOARD = {
  // Granting nothing denies everything.
  refused: (context) => context.grantPermissions([]),
  missing: (context) => context.addInitScript(() => delete Navigator.prototype.clipboard),
};

test.describe("with no share sheet", () => {
  test.beforeEach(({ context }) => context.addInitScript(() => delete Navigator.prototype.share));

  test("a result reaches the clipboard, and its link can be pasted", async ({ page, context }) => {
    await allowClipboard(context);
    await shareAWin(page);
    await expect(status(page)).toContainText("Copied.");
    expect(await clipboard(page)).toMatch(RESULT);
    await pasteLink(page);
    await page.getByRole("textbox").press("ControlOrMeta+v");
    await button(dialog(page), "Open").click();
    await expect(button(page, "Check")).toBeVisible();
  });

  for (const [how, withhold] of Object.entries(NO_CLIPBOARD)) {
    test(`a clipboard that is ${how} gives way to boxes of text`, async ({ page, context }) => {
      await withhold(context);
      await shareAWin(page);
      await expect(page.getByLabel("Text to share")).toHaveValue(RESULT);
      await page.keyboard.press("Escape");
      await pasteLink(page);
      await button(page, "Paste what I copied").click();
      await expect(dialog(page).getByRole("alert")).toContainText("would not paste");
    });
  }
});

/** Chromium on Linux has no sheet. Like a real one, this one opens only while the browser says that a click lasts. */
const addSheet = (page, failure) =>
  page.addInitScript((failure) => {
    Navigator.prototype.share = async (data) => {
      const refusal = navigator.userActivation.isActive && window.event?.isTrusted ? failure : "NotAllowedError";
      if (refusal) throw new DOMException("not shared", refusal);
      window.shared = data;
    };
  }, failure);

test.describe("with a share sheet", () => {
  test.beforeEach(async ({ page, context }) => {
    await allowClipboard(context);
    await open(page);
    await page.evaluate(() => navigator.clipboard.writeText("untouched"));
  });

  test("it opens inside the click, and the clipboard is left alone", async ({ page }) => {
    await addSheet(page);
    await shareAWin(page);
    await expect.poll(() => page.evaluate(() => window.shared)).toEqual({ text: expect.stringMatching(RESULT) });
    expect(await clipboard(page)).toBe("untouched");
  });

  test("closing it copies nothing, until the player asks", async ({ page }) => {
    await addSheet(page, "AbortError");
    await shareAWin(page);
    await expect(button(page, "Copy")).toBeVisible();
    expect(await clipboard(page)).toBe("untouched");
    await button(page, "Copy").click();
    await expect.poll(() => clipboard(page)).toMatch(RESULT);
  });

  test("its refusal gives way to the clipboard", async ({ page }) => {
    await addSheet(page, "NotAllowedError");
    await shareAWin(page);
    await expect.poll(() => clipboard(page)).toMatch(RESULT);
  });
});

async function exportAWin(page) {
  await page.clock.setFixedTime(new Date("2026-12-25T12:00"));
  await open(page);
  await guess(page, await savedSecret(page));
  await menu(page, "Statistics");
  await button(page, "Export").click();
}

test("an export is downloaded under its date", async ({ page }) => {
  const [file] = await Promise.all([page.waitForEvent("download"), exportAWin(page)]);
  expect(file.suggestedFilename()).toBe("mastermind-2026-12-25.json");
  const { saves } = JSON.parse(readFileSync(await file.path()));
  expect(saves.play).toBe((await stored(page))["mastermind:v1:play"]);
});

test.describe("where downloads are blocked", () => {
  test.use({ acceptDownloads: false });

  test("the page stays, with its data", async ({ page }) => {
    const [file] = await Promise.all([page.waitForEvent("download"), exportAWin(page)]);
    expect(await file.failure()).toBeTruthy();
    await expect(page.locator(".figures")).toContainText("1 played");
  });
});

test("a browser that cannot make a file says so", async ({ page }) => {
  await page.addInitScript(() => delete URL.createObjectURL);
  await exportAWin(page);
  await expect(status(page)).toContainText("would not save the file");
});

async function printAPuzzle(page) {
  await open(page, "#/puzzle/10h0nk5d6bcbqd59a3nffyz0");
  await expect(rows(page)).toHaveCount(4);
  await menu(page, "Print");
}

test("the printer is called with the menu closed, and a print that is canceled changes nothing", async ({ page }) => {
  await page.addInitScript(() =>
    addEventListener("beforeprint", () => {
      window.dialogsInPrint = document.querySelectorAll("dialog[open]").length;
    }),
  );
  await printAPuzzle(page);
  await expect.poll(() => page.evaluate(() => window.dialogsInPrint)).toBe(0);
  await expect(button(page, "Check")).toBeVisible();
  await page.emulateMedia({ media: "print" });
  for (const words of ["no repeats", "Black: right digit, right place", "White: right digit, wrong place"])
    await expect(page.getByText(words).first()).toBeVisible();
});

test("a browser that cannot print says so", async ({ page }) => {
  await page.addInitScript(() => delete window.print);
  await printAPuzzle(page);
  await expect(status(page)).toContainText("cannot print");
});

/** The colors that a page is printed in with background graphics off, as CSS writes them. */
async function inks(page) {
  const pdf = (await page.pdf({ printBackground: false })).toString("latin1");
  const streams = pdf.matchAll(/FlateDecode[^>]*>> stream\n(.*?)\nendstream/gs);
  const drawing = [...streams].map(([, packed]) => inflateSync(Buffer.from(packed, "latin1"))).join();
  const toCss = ([, ...parts]) => `rgb(${parts.map((part) => Math.round(part * 255)).join(", ")})`;
  return [...drawing.matchAll(/([\d.]+) ([\d.]+) ([\d.]+) rg/g)].map(toCss);
}

test("pegs and markers print with background graphics off", async ({ page }) => {
  await page.clock.setFixedTime(new Date("2026-12-25T12:00"));
  await open(page, "#/puzzles");
  await button(page, "Today's").click();
  await expect(rows(page).first()).toContainText("orange, yellow, green, red");
  await menu(page);
  await page.getByLabel("Markers").selectOption("Red correct, white misplaced");
  await page.keyboard.press("Escape");
  const colorOf = (part) =>
    page
      .locator(part)
      .first()
      .evaluate((it) => getComputedStyle(it).backgroundColor);
  const [peg, marker] = [await colorOf(".played .paint-orange"), await colorOf(".played .marker.correct")];
  expect(await inks(page)).toEqual(expect.arrayContaining([peg, marker]));

  // A browser that drops every background still draws the markers.
  await page.addStyleTag({ content: "* { print-color-adjust: economy !important }" });
  const plain = await inks(page);
  expect(plain).toContain(marker);
  expect(plain).not.toContain(peg);
});
