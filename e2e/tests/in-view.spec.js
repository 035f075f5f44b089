import { manyGames } from "../tools/games.js";
import {
  button,
  enter,
  expect,
  expectNoOverflow,
  guess,
  guessTimes,
  importFile,
  menu,
  open,
  rows,
  status,
  test,
} from "./support.js";

test.use({ hasTouch: true, reducedMotion: "reduce" });

/** It is on screen, and nothing lies over its middle. */
async function expectSeen(target) {
  await expect(target).toBeInViewport({ ratio: 0.9 });
  const isOnTop = (it) => {
    const { x, y, width, height } = it.getBoundingClientRect();
    return it.contains(
      document.elementsFromPoint(x + width / 2, y + height / 2).find((top) => !top.matches(".tap-cover")),
    );
  };
  await expect.poll(() => target.evaluate(isOnTop)).toBe(true);
}

for (const [width, height] of [
  [375, 553],
  [320, 568],
  [568, 320],
  [844, 340],
  [320, 256],
]) {
  test.describe(`at ${width} x ${height}`, () => {
    test.use({ viewport: { width, height } });

    test("a game follows its newest clue, and panels leave the rows clear", async ({ page }) => {
      await open(page, "?secret=bbyr");
      for (const code of ["oooo", ...Array(7).fill("wwgg"), "bbww"]) {
        await guess(page, code);
        for (const part of [rows(page).last(), button(page, "Red"), button(page, "Check")]) await expectSeen(part);
      }
      await button(page, "Hint").tap();
      await expectSeen(page.locator(".row.cited").first());
      await expectSeen(button(page, "Check"));
      await button(page, "Notes").tap();
      await expect(page.getByRole("grid")).toBeVisible();
      await expectSeen(rows(page).last());
      await expectNoOverflow(page);
    });

    test("every other screen keeps its button in view", async ({ page }) => {
      for (const [address, submit] of [
        ["#/daily", "Check"],
        ["#/challenge/1cwm8r73cr00amq", "Check"],
        ["#/set", "Set code"],
        ["?rules=digits#/solver", "Enter clue"],
        ["#/solver", "Enter clue"],
        ["#/duel", "Start duel"],
        ["?rules=digits#/duel", "Start duel"],
      ]) {
        await open(page, address);
        await expectSeen(button(page, submit));
        await expectNoOverflow(page);
      }
      await enter(page, "0395");
      await guess(page, "1234");
      await expect(status(page)).toContainText("Novice's guess 1");
      await expectSeen(button(page, "Check"));

      await open(page, "#/solver");
      await page.keyboard.type("bbww=cc\nooyy=c\nbbww=-\n");
      await expect(page.locator(".played .row.cited")).toHaveCount(2);
      // A row that has scrolled away is seen in its copy.
      const cited = (number) => page.locator(".row.cited", { has: page.locator(`.number:text-is("${number}")`) });
      for (const part of [cited(1).first(), cited(3).first(), button(page, "Enter clue")]) await expectSeen(part);
    });
  });
}

test.describe("on a phone", () => {
  test.use({ viewport: { width: 375, height: 553 } });

  test("a swipe that starts on a peg scrolls the rows", async ({ page, context }) => {
    await open(page, "?secret=bbyr&guesses=20");
    await guessTimes(page, "wwgg", 14);
    await expectSeen(rows(page).last());
    const { x, y } = await rows(page).nth(10).locator(".peg").first().boundingBox();
    const touch = await context.newCDPSession(page);
    const top = () => page.locator(".rows").evaluate((it) => it.scrollTop);
    const before = await top();
    for (const [type, down] of [
      ["touchStart", 10],
      ["touchMove", 50],
      ["touchMove", 110],
    ]) {
      await touch.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x: x + 10, y: y + down }] });
    }
    await expect.poll(top).toBeLessThan(before - 30);
  });

  test("a Super duel numbers its rows, and its counts leave the markers clear", async ({ page }) => {
    await open(page, "?rules=super#/duel");
    await menu(page);
    await page.getByLabel("Show the codes left").check();
    await page.keyboard.press("Escape");
    await enter(page, "bwgyo");
    await guess(page, "bbbbb");
    const [count, plate] = await Promise.all([".left", ".plate"].map((part) => rows(page).locator(part).boundingBox()));
    expect(count.y).toBeGreaterThanOrEqual(plate.y + plate.height - 1);
    await expect(rows(page).locator(".number")).toBeVisible();
  });

  test("a count leaves all six markers clear", async ({ page }) => {
    await open(page, "?pegs=6&colors=10&secret=bwgpsl");
    await menu(page);
    await page.getByLabel("Show the codes left").check();
    await page.keyboard.press("Escape");
    await guess(page, "wgbyor");
    await expect(rows(page).locator(".left")).toContainText(/\d/);
    const count = await rows(page).locator(".left").boundingBox();
    for (const marker of await rows(page).locator(".marker").all()) {
      const { x, width } = await marker.boundingBox();
      expect(x + width).toBeLessThanOrEqual(count.x);
    }
  });

  test("a conflict shows a few fixes, after the way to be sure", async ({ page }) => {
    await open(page, "#/solver");
    await page.keyboard.type("bbww=cc\nbbgg=c\nbbyy=ccc\n");
    const ways = page.locator(".findings").getByRole("button");
    await expect(ways).toHaveText(["Check against the true code", /^Fix/, /^Fix/, /^Fix/]);
    for (const way of await ways.all()) await expectSeen(way);
  });

  test("every step of a solution keeps Back and Next in view", async ({ page }) => {
    await open(page, "#/puzzles");
    await button(page, "Change").tap();
    await page.getByLabel("Hard").check();
    await button(page, "Start").tap();
    await expect(page.getByText("Hard puzzle", { exact: true })).toBeVisible();
    await menu(page, "Give up");
    await button(page.getByRole("dialog", { name: "Give up?" }), "Give up").tap();
    await button(page, "Next").tap();
    while (await button(page, "Next").isVisible()) {
      for (const name of ["Back", "Next"]) await expectSeen(button(page, name));
      await button(page, "Next").dispatchEvent("click");
    }
  });

  test("a chart's labels stay apart at 20 guesses", async ({ page }) => {
    await open(page, "?secret=bbyr&guesses=20");
    await guessTimes(page, "wwgg", 20);
    for (const name of ["Review", "Show the figures"]) await button(page, name).tap();
    const ticks = page.locator(".chart text[y='120']");
    await expect(ticks).toHaveText(["0", "2", "4", "6", "8", "10", "12", "14", "16", "18", "20"]);
    const gapsBetween = (all) =>
      all.slice(1).map((tick, index) => tick.getBoundingClientRect().left - all[index].getBoundingClientRect().right);
    await expect.poll(async () => Math.min(...(await ticks.evaluateAll(gapsBetween)))).toBeGreaterThan(5);
  });

  test("Back closes a review, and finds the list where it was", async ({ page }) => {
    await open(page, "#/stats");
    await importFile(page, manyGames(30));
    const past = page.getByRole("button", { name: /You won/ }).nth(12);
    for (const goBack of [() => page.goBack(), () => button(page, "Back").tap()]) {
      await past.tap();
      await button(page, "Retry this turn").first().tap();
      await page.goBack();
      await expect(page.getByRole("group", { name: "Turn 2" })).toBeVisible();
      await goBack();
      await expect(past).toBeFocused();
      await expectSeen(past);
    }
  });
});
