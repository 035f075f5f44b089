import {
  button,
  dialog,
  enter,
  expect,
  expectAccessible,
  expectNoOverflow,
  guess,
  hint,
  menu,
  open,
  PHONE,
  reload,
  rows,
  status,
  test,
} from "./support.js";

test.use(PHONE);

test("the rules dialog picks a box's own colors, which a reload and a challenge keep", async ({ page }) => {
  await open(page, "#/set");
  await button(page, "Change").click();
  await page.getByText("Choose the colors").click();
  for (const name of ["Orange", "Brown", "Empty"]) await button(dialog(page), name).click();
  await expect(dialog(page)).toContainText("In order: blue, white, green, yellow, red, brown, empty.");
  await expectAccessible(page);
  await expectNoOverflow(page);
  await button(page, "Start").click();
  await enter(page, "nebb");
  await page.goto(await page.getByLabel("Challenge link").inputValue());
  await button(page, "Play it as practice").click();
  await guess(page, "67rr");
  await reload(page);
  await expect(rows(page)).toContainText(["brown, empty, red, red. 2 correct, 0 misplaced"]);
  await expectAccessible(page);
});

test("clues that count only correct pegs have hints and a review", async ({ page }) => {
  await open(page, "?symbols=1234&clues=correct&secret=1143");
  await guess(page, "4111");
  await expect(status(page)).toHaveText("Guess 1: 4, 1, 1, 1. 1 correct.");
  await guess(page, "2222");
  await button(page, "Hint").click();
  await button(page, "What is proven").click();
  await expect(hint(page)).toContainText(/row 2/i);
  await guess(page, "1143");
  await button(page, "Review").click();
  await expect(page.getByRole("group", { name: "Turn 3" })).toBeVisible();
});

test("the Solver reads pasted rows, draws them as the box does, and reviews them", async ({ page }) => {
  await open(page, "?rules=bulls#/solver");
  await menu(page);
  await page.getByLabel("Markers").selectOption("Red correct, white misplaced");
  await reload(page);
  await page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", "1234 1A2B\n<b>=1,1");
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  });
  await expect(dialog(page).getByRole("img")).toHaveAccessibleName("1, 2, 3, 4. 1 correct, 2 misplaced.");
  await expect(dialog(page)).toContainText('Line 2: "<b>" is not a digit');
  await button(page, "Solve").click();
  await expect(page.getByRole("alert")).toContainText("Line 2 cannot be read");
  await expectAccessible(page);
  await page.getByRole("textbox").fill("1234 1A2B\n4271: 4 bulls");
  await button(page, "Solve").click();
  await expect(rows(page).locator(".marker.correct").first()).toHaveCSS("background-color", "rgb(216, 31, 31)");
  await button(page, "Review").click();
  await expect(page.getByRole("group", { name: "Turn 2" })).toBeVisible();
});
