import {
  button,
  dialog,
  dragByFinger,
  enter,
  expect,
  expectRow,
  guess,
  menu,
  open,
  PHONE,
  place,
  pressAndHold,
  reload,
  rows,
  savedSecret,
  status,
  test,
} from "./support.js";

test("the cheat game of the docs, by mouse, then Play again", async ({ page }) => {
  await open(page, "?cheat&secret=bbyr");
  await expect(page.getByText("Secret: blue, blue, yellow, red")).toBeAttached();
  for (const [index, [names, clue]] of [
    ["White White Green Green", "0 correct, 0 misplaced"],
    ["Yellow Red Green Green", "0 correct, 2 misplaced"],
    ["Red Green Green Red", "1 correct, 0 misplaced"],
    ["Blue Blue Blue Blue", "2 correct, 0 misplaced"],
    ["Blue Blue Yellow Red", "4 correct, 0 misplaced"],
  ].entries()) {
    for (const name of names.split(" ")) await button(page, name).click();
    await button(page, "Check").click();
    const reading = `Guess ${index + 1}: ${names.toLowerCase().replaceAll(" ", ", ")}. ${clue}.`;
    await expect(status(page)).toContainText(reading);
    await expect(rows(page).nth(index)).toContainText(reading);
  }
  await expect(page.getByRole("heading", { name: "You won in 5 guesses" })).toBeVisible();
  await button(page, "Play again").click();
  await expect(rows(page)).toHaveCount(0);
  await expect(page).not.toHaveURL(/secret/);
});

test("a loss by keys alone shows the secret, and focus is never lost", async ({ page }) => {
  await open(page, "?secret=bbyr");
  await guess(page, ...Array(9).fill("wwgg"));
  expect(await page.content()).not.toMatch(/Secret:|bbyr|blue, blue/i);
  await guess(page, "2233");
  await expect(status(page)).toContainText("You lost");
  await expect(page.getByText("Secret: blue, blue, yellow, red")).toBeAttached();
  await expect(button(page, "Play again")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(page.getByRole("radiogroup", { name: "Row 1" })).toBeFocused();
});

test("cheat mode can be asked for after the fragment, and turned off", async ({ page }) => {
  await open(page, "?cheat=OFF");
  await expect(page.getByText(/Secret:|Cheat mode/)).toHaveCount(0);
  await page.evaluate(() => location.assign("#/play?cheat"));
  await expect(page.getByText("Cheat mode")).toBeVisible();
  await expect(page.getByText("Secret:")).toBeAttached();
  await button(page, "Turn off").click();
  await expect(page.getByText(/Secret:|Cheat mode/)).toHaveCount(0);
  await reload(page);
  await expect(page.locator(".tally")).toContainText("practice");
  await guess(page, await savedSecret(page));
  await expect(page.getByText("A practice game")).toBeVisible();
});

test("keys edit the row, and leave chords to the browser", async ({ page }) => {
  await open(page);
  for (const key of ["b", "Shift+W", "6", "Control+g", "Alt+g", "Meta+g", "p", "7"]) await page.keyboard.press(key);
  await expectRow(page, "blue", "white", "red", "empty");
  for (const key of ["ArrowLeft", "ArrowLeft", "Backspace", "Enter"]) await page.keyboard.press(key);
  await expect(page.locator(".toast")).toHaveText("Fill places 2 and 4 first.");
  await menu(page);
  await page.getByLabel("Letter and number keys").uncheck();
  await page.keyboard.press("Escape");
  await expect(button(page, "Menu")).toBeFocused();
  await page.keyboard.press("g");
  await page.keyboard.press("ArrowRight");
  await expect(place(page, 3)).toBeChecked();
  await expectRow(page, "blue", "empty", "red", "empty");
});

test("Enter does one thing", async ({ page }) => {
  await open(page, "?secret=bbyr");
  for (let peg = 0; peg < 4; peg++) await button(page, "Green").click();
  await page.keyboard.press("Enter");
  await expect(rows(page)).toHaveCount(1);
  await expectRow(page, "empty");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await expectRow(page, "yellow", "empty");
});

test("a key press shows in the next frame", async ({ page }) => {
  await open(page);
  const label = await page.evaluate(async () => {
    dispatchEvent(new KeyboardEvent("keydown", { key: "r" }));
    await new Promise(requestAnimationFrame);
    return document.querySelector(".place .peg")?.dataset.letter;
  });
  expect(label).toBe("R");
});

test("pegs can be dragged from the palette and from any row", async ({ page }) => {
  await open(page, "?secret=bbyr");
  await guess(page, "gowr");
  await button(page, "Blue").dragTo(place(page, 3));
  await rows(page).locator(".peg").nth(1).dragTo(place(page, 1));
  await place(page, 3).dragTo(place(page, 4));
  await expectRow(page, "orange", "empty", "empty", "blue");
});

test.describe("by touch", () => {
  test.use(PHONE);

  test("tapping fills, chooses, holds and copies", async ({ page }) => {
    await open(page, "?secret=bbyr");
    for (const name of ["Blue", "White", "Green", "Red"]) await button(page, name).tap();
    await pressAndHold(place(page, 1), () => expectRow(page, "blue, held"));
    await button(page, "Check").tap();
    await expectRow(page, "blue, held", "empty", "empty", "empty");
    await button(page, "Copy row 1").tap();
    await place(page, 3).tap();
    await button(page, "Yellow").tap();
    await expectRow(page, "blue, held", "white", "yellow", "red");
  });

  test("a long press on a color fills the row, and letting go places nothing more", async ({ page }) => {
    await open(page, "?secret=bbyr");
    await button(page, "Blue").tap();
    await pressAndHold(button(page, "Red"), () => expectRow(page, "blue", "red", "red", "red"));
    await expect(status(page)).toHaveText("Your row: blue, red, red, red.");
    await button(page, "Undo").tap();
    await expectRow(page, "blue", "empty");
  });

  test("a finger can drag, straight down from an earlier row too", async ({ page }) => {
    await open(page, "?secret=bbyr");
    await guess(page, "gowr", "wwww");
    await dragByFinger(button(page, "Red"), place(page, 2));
    await dragByFinger(rows(page).locator(".peg").first(), place(page, 1));
    await expectRow(page, "green", "red");
  });
});

test("Digits marks each place and the keypad, and refuses a repeat", async ({ page }) => {
  await open(page, "?rules=digits&secret=0395");
  await guess(page, "3097");
  await expect(status(page)).toHaveText("Guess 1: 3 misplaced, 0 misplaced, 9 correct, 7 absent.");
  await expect(button(page, "7")).toHaveAccessibleDescription("absent");
  await expect(button(page, "9")).toHaveAccessibleDescription("correct");
  await enter(page, "0390");
  await expect(status(page)).toHaveText("0 is repeated, and this game has no repeats.");
});

test("the rules dialog starts presets and custom games, and explains a bad choice", async ({ page }) => {
  await open(page);
  await button(page, "Change").click();
  await page.getByLabel("Super").check();
  await page.getByLabel("Allow repeats").uncheck();
  await page.getByRole("combobox", { name: "Colors" }).selectOption("4");
  await expect(dialog(page)).toContainText("5 pegs need at least 5 colors");
  await page.getByRole("combobox", { name: "Colors" }).selectOption("7");
  await button(page, "Start").click();
  await reload(page);
  await expect(page.getByText("5 pegs · 7 colors · 12 guesses · no repeats")).toBeVisible();
});

test("giving up and starting anew ask first, once a guess was made", async ({ page }) => {
  await open(page, "?secret=bbyr");
  await guess(page, "wwgg");
  await menu(page, "New game");
  await button(page, "Cancel").click();
  await menu(page, "Give up");
  await button(page.getByRole("dialog", { name: "Give up?" }), "Give up").click();
  await expect(page.getByText("Secret: blue, blue, yellow, red")).toBeAttached();
  await menu(page, "New game");
  await expect(dialog(page)).toHaveCount(0);
  await expect(rows(page)).toHaveCount(0);
});

test("a bad link is explained as text, over the ordinary game", async ({ page }) => {
  await open(page, "?secret=<img src=x>&unknown=1");
  await expect(page.getByRole("alert")).toContainText('"<img src=x>"');
  await expect(page.getByText("4 pegs · 6 colors · 10 guesses")).toBeVisible();
  await button(page, "Close").click();
  await expect(page.getByRole("alert")).toHaveCount(0);
});
