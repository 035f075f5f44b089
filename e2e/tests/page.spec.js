import {
  button,
  expect,
  expectAccessible,
  expectNoOverflow,
  guess,
  guessTimes,
  menu,
  open,
  PHONE,
  place,
  test,
} from "./support.js";

test("axe finds nothing in a game, its dialogs and its end", async ({ page }) => {
  await open(page, "?secret=bbyr&cheat");
  await guess(page, "ybrg");
  await page.keyboard.type("bh");
  await expectAccessible(page);
  for (const sheet of [undefined, "How to play", "Change rules", "Give up"]) {
    await menu(page, sheet);
    await expectAccessible(page);
    await page.keyboard.press("Escape");
  }
  await guess(page, "byr");
  await expectAccessible(page);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("axe finds nothing in Digits and its notes", async ({ page }) => {
    await open(page, "?rules=digits&secret=0395");
    await guess(page, "3097");
    await expectAccessible(page);
    await button(page, "Notes").tap();
    await expectAccessible(page);
  });

  test("Classic fits without scrolling", async ({ page }) => {
    await open(page);
    for (const selector of ["html", ".rows"]) {
      expect(await page.locator(selector).evaluate((it) => it.scrollHeight - it.clientHeight)).toBe(0);
    }
  });

  for (const [width, height] of [
    [320, 568],
    [667, 375],
  ]) {
    test(`at ${width} x ${height} the largest game keeps its row and palette in view`, async ({ page }) => {
      await page.setViewportSize({ width, height });
      await open(page, "?pegs=8&colors=10&guesses=20&secret=kkkkkkkk");
      await guessTimes(page, "bwgyorps", 14);
      await guess(page, "bwgyorps");
      for (const control of [place(page, 8), button(page, "Black"), button(page, "Check")]) {
        await expect(control).toBeInViewport({ ratio: 0.95 });
      }
      await expectNoOverflow(page);
    });
  }

  test("nothing overflows at 320 px with 200% text", async ({ page }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    await open(page);
    await page.addStyleTag({ content: "html { font-size: 200% }" });
    await expectNoOverflow(page);
    for (const sheet of [undefined, "How to play", "Change rules"]) {
      await menu(page, sheet);
      await expectNoOverflow(page);
      await page.keyboard.press("Escape");
    }
  });
});

test("link previews find quoted attributes, and translators leave the page alone", async ({ page, request }) => {
  const html = await (await request.get("./")).text();
  for (const part of ["title", "description", "image"]) {
    expect(html).toMatch(new RegExp(`<meta (?=[^>]*property="og:${part}")(?=[^>]*content=")`));
  }
  await open(page);
  expect(await page.getByRole("main").evaluate((it) => it.translate)).toBe(false);
});
