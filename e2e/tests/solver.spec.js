import {
  button,
  dialog,
  enter,
  expect,
  expectAccessible,
  expectRow,
  menu,
  open,
  PHONE,
  reload,
  rows,
  settled,
  status,
  tab,
  test,
} from "./support.js";

async function score(page, code, correct, misplaced) {
  await expect(status(page)).toContainText(/Next guess|Editing/);
  await page.keyboard.type(code);
  for (const [name, count] of [
    ["Right place", correct],
    ["Wrong place", misplaced],
  ]) {
    await page.getByRole("radiogroup", { name, exact: true }).getByLabel(String(count)).check();
  }
  await settled(page);
  await page.keyboard.press("Enter");
}

/** The code is bbyr, and the second clue should be 2 and 0. */
async function misscore(page) {
  await open(page, "#/solver");
  await score(page, "bbww", 2, 0);
  await expect(page.locator(".findings")).toContainText("114 codes are left");
  await score(page, "bbgg", 1, 0);
  await score(page, "bbyy", 3, 0);
  await expect(page.locator(".findings")).toContainText("No code fits. Rows 1, 2 and 3 cannot all be right.");
}

test("changing the rules keeps the rows that suit them, and warns of the rest", async ({ page }) => {
  await open(page, "#/solver");
  await score(page, "bbww", 2, 0);
  await button(page, "Change").click();
  await expect(dialog(page)).toContainText("1,296 possible codes");
  await expect(dialog(page)).not.toContainText("clears every row");
  await button(dialog(page), "Start").click();
  await expect(rows(page)).toHaveCount(1);
  await button(page, "Change").click();
  await page.getByLabel("Super").check();
  await expect(dialog(page)).toContainText("Starting clears every row.");
});

test("it proposes guesses until the code is cracked", async ({ page }) => {
  await open(page, "#/solver");
  await expectRow(page, "blue", "blue", "white", "green");
  await score(page, "", 2, 2);
  await expect(page.locator(".findings")).toContainText("5 codes are left");
  await expect(page.getByRole("img", { name: "blue, blue, green, white" })).toBeVisible();
  await reload(page);
  await score(page, "bbgw", 4, 0);
  await expect(page.getByRole("heading", { name: "Cracked in 2 guesses" })).toBeVisible();
  await expect(button(page, "Enter clue")).toHaveCount(0);
});

test("a wrong clue is named, and mended by a suggested correction", async ({ page }) => {
  await misscore(page);
  await expect(page.locator(".row.cited")).toHaveCount(3);
  await expectAccessible(page);
  await button(page, "Fix row 2 to 2 correct, 0 misplaced").click();
  await expect(page.locator(".findings")).toContainText("codes are left");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the true code shows the wrongly scored row", async ({ page }) => {
    await misscore(page);
    await expectAccessible(page);
    await button(page, "Check against the true code").tap();
    await page.keyboard.type("bbyr");
    await expect(page.getByRole("button", { name: /^Fix row/ })).toHaveAccessibleName(
      "Fix row 2 to 2 correct, 0 misplaced",
    );
    await expectAccessible(page);
  });
});

test("any row can be edited or removed", async ({ page }) => {
  await misscore(page);
  await button(page, "Edit row 2").click();
  await score(page, "", 2, 0);
  await expect(rows(page).nth(1)).toContainText("2 correct");
  await button(page, "Edit row 1").click();
  await button(page, "Remove row").click();
  await expect(rows(page)).toContainText(["Guess 1: blue, blue, green", "Guess 2: blue, blue, yellow"]);
});

test("clues by place are entered place by place", async ({ page }) => {
  await open(page, "?rules=digits#/solver");
  await expectRow(page, "0", "1", "2", "3");
  await button(page, "Mark for place 1: absent").dblclick();
  await button(page, "Mark for place 4: absent").click();
  await expectAccessible(page);
  await button(page, "Enter clue").click();
  await expect(rows(page)).toContainText(["0 correct, 1 absent, 2 absent, 3 misplaced"]);
  await expect(page.locator(".findings")).toContainText("60 codes are left");
});

test("rules beyond the solver are refused, and can still be played", async ({ page }) => {
  await open(page, "?pegs=8&colors=10#/solver");
  await expect(page.getByRole("alert")).toContainText("up to 1,000,000 codes");
  await tab(page, "Play");
  await button(page, "Hint").click();
  await expect(status(page)).toContainText("up to 1,000,000 codes");
});

test("a row and its clue can be typed, and an unknown key is named", async ({ page }) => {
  await open(page, "#/solver");
  await expectRow(page, "blue");
  await page.keyboard.type("kbyw");
  await expect(page.locator(".toast")).toContainText('"k" is not a color');
  await expectRow(page, "empty", "blue", "yellow", "white");
  await page.keyboard.type("r=1,2\n");
  await expect(rows(page)).toContainText(["red, blue, yellow, white. 1 correct, 2 misplaced"]);
});

test("a clue typed onto the proposed guess is its clue", async ({ page }) => {
  await open(page, "#/solver");
  await expectRow(page, "blue", "blue", "white", "green");
  await enter(page, "1B2W");
  await expect(rows(page)).toContainText(["blue, blue, white, green. 1 correct, 2 misplaced"]);
  await button(page, "Edit row 1").click();
  await button(page, "Remove row").click();
  await expect(rows(page)).toHaveCount(0);
  await button(page, "Undo").click();
  await expect(rows(page)).toHaveCount(1);
});

test("a clue that nobody entered is no clue", async ({ page }) => {
  await open(page, "#/solver");
  await score(page, "", 1, 1);
  await expect(status(page)).toContainText("Next guess");
  await button(page, "Enter clue").click();
  await expect(status(page)).toContainText("Choose the clue first");
  await expect(rows(page)).toHaveCount(1);
});

test("typed markers and the legend follow the setting", async ({ page }) => {
  await open(page, "#/solver");
  await menu(page);
  await page.getByLabel("Markers").selectOption("White correct, red misplaced");
  await page.keyboard.press("Escape");
  await button(page, "Paste rows").click();
  await page.getByRole("textbox").fill("bbwg RWW\nbbww 1 red 2 white");
  await button(dialog(page), "Solve").click();
  await expect(rows(page)).toContainText(["2 correct, 1 misplaced", "2 correct, 1 misplaced"]);
  await open(page, "#/play");
  await expect(page.getByText("White: right color, right place")).toBeVisible();
  await expect(page.getByText("Red: right color, wrong place")).toBeVisible();
});

test("a lost game says so, and is reviewed once its secret is entered", async ({ page }) => {
  await open(page, "?guesses=3#/solver");
  await page.keyboard.type("bbww=cc\nooyy=c\nbgry=cmm\n");
  await expect(page.locator(".findings")).toContainText("the game is lost");
  await expect(page.locator(".findings")).not.toContainText("Next:");
  await button(page, "Enter the secret, and review").click();
  await page.keyboard.type("bbyr");
  await button(page, "Review").click();
  await expect(page.getByRole("group", { name: "Turn 3" })).toBeVisible();
});
