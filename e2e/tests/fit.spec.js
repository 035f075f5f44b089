import {
  button,
  enter,
  expect,
  expectAccessible,
  expectRow,
  fitCheck,
  guess,
  menu,
  open,
  PHONE,
  reload,
  rows,
  status,
  test,
} from "./support.js";

test.use(PHONE);

const spoken = (page) => rows(page).locator(".spoken");

test("live, each row says whether it fits, explains in a tap, and stays where it is", async ({ page }) => {
  await open(page, "?secret=oybg&fit=live");
  await guess(page, "bbwg", "wyyo");
  const before = await rows(page).last().locator(".pegs").boundingBox();
  await page.keyboard.type("gg");
  await expect(spoken(page)).toHaveText([/misplaced\. Fits\.$/, /misplaced\. Fits\.$/]);
  await expect(status(page)).toHaveText("Place 2: green");
  await page.keyboard.type("g");
  await expect(status(page)).toHaveText("Place 3: green Does not fit rows 1 and 2.");
  await expect(spoken(page)).toHaveText([/Does not fit\.$/, /Does not fit\.$/]);
  expect(await rows(page).last().locator(".pegs").boundingBox()).toEqual(before);
  await page.keyboard.type("r");
  await button(page, "Why row 2 does not fit").tap();
  await expect(fitCheck(page)).toContainText("row 2 would have got no markers. It got one black and one white marker.");
  await expect(fitCheck(page).getByRole("link", { name: "Lesson: Check your guess" })).toBeVisible();
  await expectRow(page, "green", "green", "green", "red");
  await expectAccessible(page);
  await guess(page, "", "oybg");
  await expect(page.getByText("With hints.")).toBeVisible();
});

test("on Check, a guess that does not fit is held back once, and the setting is kept", async ({ page }) => {
  await open(page, "?secret=bbyr&fit=off");
  await menu(page);
  await page.getByLabel("When I check").check();
  await reload(page);
  await guess(page, "bbww");
  await enter(page, "gggg");
  await expect(fitCheck(page)).toContainText("This cannot be the secret");
  await expect(status(page)).toContainText("To play it anyway, check it again.");
  await expect(rows(page)).toHaveCount(1);
  await guess(page, "");
  await expect(spoken(page).first()).toHaveText(/misplaced\.$/);
});

test("a duel is checked too, on the player's own board", async ({ page }) => {
  await open(page, "?fit=live&rules=digits#/duel");
  await enter(page, "0395");
  await guess(page, "1234");
  await page.keyboard.type("1234");
  await button(page, "Why row 1 does not fit").tap();
  await expect(fitCheck(page)).toContainText('"right place"');
  await expect(page.locator(".badge")).toHaveCount(1);
  await expectAccessible(page);
});

test("it is offered once, after two costly guesses that did not fit", async ({ page }) => {
  await open(page, "?secret=bbyr");
  await guess(page, "wwgg", "wwgo", "ggww", "bbyr");
  await expect(page.getByText("Two of your guesses could not have been the secret.")).toBeVisible();
  await expectAccessible(page);
  await reload(page);
  await button(page, "Review").tap();
  await expect(page.getByText("One thing for next time")).toBeVisible();
  await page.goBack();
  await expect(button(page, "Review")).toBeVisible();
  await expect(button(page, "Turn it on")).toHaveCount(0);
});

test("taking the offer turns the check on", async ({ page }) => {
  await open(page, "?secret=bbyr");
  await guess(page, "wwgg", "wwgo", "ggww", "bbyr");
  for (const name of ["Turn it on", "Play again"]) await button(page, name).tap();
  await page.keyboard.type("b");
  await menu(page);
  await expect(page.getByLabel("As I play")).toBeChecked();
});

test("a tap marks a peg while the notes are open, and otherwise copies its row", async ({ page }) => {
  await open(page, "?secret=bbyr");
  await guess(page, "wwgo");
  const peg = rows(page).locator(".markable").nth(2);
  await button(page, "Notes").tap();
  await peg.tap();
  await expect(status(page)).toHaveText("Row 1, place 3: green, crossed out");
  await peg.tap();
  await button(page, "Undo").tap();
  await expectRow(page, "empty");
  await expectAccessible(page);
  await reload(page);
  await expect(peg).toHaveAttribute("data-pencil", "crossed");
  await peg.tap();
  await expectRow(page, "white", "white", "green", "orange");
  await page.keyboard.press("u");
  await expectRow(page, "empty");
  await expect(peg).toHaveAttribute("data-pencil", "crossed");
});

test("focus moves on from a control that is hidden under it", async ({ page }) => {
  await page.setViewportSize({ width: 667, height: 340 });
  await open(page, "?secret=bbyr");
  const way = page.getByRole("link", { name: "Play the computer" });
  await way.focus();
  await button(page, "Notes").dispatchEvent("click");
  await expect(way).toBeHidden();
  await expect(page.getByRole("radiogroup", { name: "Row 1" })).toBeFocused();
});
