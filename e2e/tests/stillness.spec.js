// The board holds still, and what is tapped on it is large enough.
import { button, enter, expect, expectAccessible, guess, hint, open, rows, status, test } from "./support.js";

test.use({ hasTouch: true, reducedMotion: "reduce" });

const GUESSES = ["bbww", "ooyy", "grgr", "bwgy", "wgyo", "gyor", "yorb", "orbw", "rbwg"];
const STILL = ".played > .row, .played .peg, .palette .peg";

/** Where things stand on the page, once the layout has had its frames. */
const boxes = (page, selector) =>
  page.locator(selector).evaluateAll(async (all) => {
    for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
    return all.map((it) => {
      const { x, y, width, height } = it.getBoundingClientRect();
      return [x + scrollX, y + scrollY, width, height].map(Math.round);
    });
  });

/** The rows in use that a panel lies over. One that has scrolled away is not covered. */
const covered = (page) =>
  page.locator(".rows .row:not(.empty), .palette").evaluateAll((all) => {
    const panels = document.querySelector(".dock .panels").getBoundingClientRect();
    const overlaps = (it) => {
      const boxes = [it, it.closest(".rows") ?? it].map((part) => part.getBoundingClientRect()).concat(panels);
      const shared = (start, end) =>
        Math.min(...boxes.map((box) => box[end])) - Math.max(...boxes.map((box) => box[start]));
      return shared("top", "bottom") > 1 && shared("left", "right") > 1;
    };
    return all.filter(overlaps).map((it) => it.textContent);
  });

async function expectStill(page, { foldsNotes = true } = {}) {
  const before = await boxes(page, STILL);
  const press = (name) => button(page, name).dispatchEvent("click");
  const notes = [
    ["Notes", page.getByRole("grid")],
    ["Check", page.locator(".toast")],
    ["Notes", page.getByRole("navigation")],
  ];
  for (const [name, shown] of [
    ["Check", page.locator(".toast")],
    ["Hint", button(hint(page), "Close the hint")],
    ...(foldsNotes ? notes : []),
  ]) {
    await press(name);
    await expect(shown).toBeVisible();
    expect(await boxes(page, STILL), name).toEqual(before);
    expect(await covered(page), name).toEqual([]);
  }
}

for (const [width, height] of [
  [320, 568],
  [375, 553],
  [375, 667],
  [667, 340],
  [320, 256],
  [820, 1180],
  [1280, 800],
]) {
  test.describe(`at ${width} x ${height}`, () => {
    test.use({ viewport: { width, height } });

    test("a hint, a message and the notes move nothing, early or late in a game", async ({ page }) => {
      await open(page, "?secret=bbyr");
      for (const part of [GUESSES.slice(0, 1), GUESSES.slice(1, 4), GUESSES.slice(4)]) {
        await guess(page, ...part);
        await expectStill(page);
      }
    });

    test("nor in a duel or a puzzle", async ({ page }) => {
      await open(page, "?rules=digits&cheat#/duel");
      await enter(page, "0395");
      await guess(page, "1234");
      await expect(status(page)).toContainText("Novice's guess 1");
      await expectStill(page);
      await open(page, "#/puzzle/10nj8eb4pac0336dp7hsxwd9w4gp");
      await expect(rows(page)).toHaveCount(5);
      await expectStill(page, { foldsNotes: width < 1280 });
    });
  });
}

test.describe("on a short phone", () => {
  test.use({ viewport: { width: 375, height: 553 } });

  test("a notice moves nothing, and a lit row that has scrolled away is shown again", async ({ page }) => {
    await open(page, "?secret=bbyr&fit=check&pegs=99");
    await guess(page, "oooo");
    const before = await boxes(page, STILL);
    await button(page.getByRole("alert"), "Close").tap();
    expect(await boxes(page, STILL)).toEqual(before);

    await guess(page, ...Array(8).fill("oooo"));
    await expect(rows(page).first()).not.toBeInViewport({ ratio: 0.5 });
    const late = await boxes(page, STILL);
    await enter(page, "obbb");
    await expect(page.locator(".recalled .number")).toHaveText(["1"]);
    expect(await boxes(page, STILL)).toEqual(late);
    await expectAccessible(page);
  });
});

test("a card over the tabs takes focus from them, and gives them back when it closes", async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 553 });
  await open(page, "?secret=bbyr");
  await guess(page, ...GUESSES);
  const tabs = page.getByRole("navigation");
  for (const [opener, closer] of [
    ["Hint", "Close the hint"],
    ["Notes", "Notes"],
  ]) {
    await tabs.getByRole("link", { name: "Learn" }).focus();
    await button(page, opener).dispatchEvent("click");
    await expect(tabs).toBeHidden();
    await expect(page.getByRole("radiogroup", { name: "Row 10" })).toBeFocused();
    await button(page, closer).dispatchEvent("click");
    await expect(tabs).toBeVisible();
  }
});

const leastSide = async (page, selector) => Math.min(...(await boxes(page, selector)).flatMap((box) => box.slice(2)));

test("what is tapped is 44 px on a phone, and 24 px at the least on the narrowest", async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 667 });
  await open(page);
  const main = "header :is(a, button), .rules-button, .place, .palette button, .actions > button";
  expect(await leastSide(page, main)).toBeGreaterThanOrEqual(44);

  await page.setViewportSize({ width: 320, height: 568 });
  for (const address of ["?pegs=8&colors=10", "?rules=super#/puzzles", "?rules=super#/duel"]) {
    await open(page, address);
    if (address.endsWith("duel")) await enter(page, "bwgyo");
    await button(page, "Notes").tap();
    expect(await leastSide(page, "main :is(a, button):visible"), address).toBeGreaterThanOrEqual(24);
  }
});

test("a puzzle's pegs take the room that there is, and markers stand in a block", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await open(page, "?rules=super#/puzzles");
  await expect(rows(page).first().locator(".peg")).toHaveCount(5);
  expect(await leastSide(page, ".played .peg")).toBeGreaterThanOrEqual(28);
  await open(page, "?secret=bbyr");
  await guess(page, "ybrb");
  const markers = await boxes(page, ".played .marker");
  expect([0, 1].map((axis) => new Set(markers.map((box) => box[axis])).size)).toEqual([2, 2]);
});
