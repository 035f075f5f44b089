// A game under way can always be found.
import {
  button,
  dialog,
  expect,
  expectRow,
  guess,
  menu,
  open,
  rows,
  savedSecret,
  tab,
  test,
  visit,
} from "./support.js";

test("the Easy game of the help leads back to the player's own", async ({ page }) => {
  await open(page);
  await guess(page, (await savedSecret(page)) === "wwgg" ? "ggww" : "wwgg");
  await menu(page, "How to play");
  await button(dialog(page), "Try the Easy game").click();
  await expect(page.getByText("3 pegs")).toBeVisible();
  await tab(page, "Daily");
  await tab(page, "Play");
  await expect(rows(page)).toHaveCount(1);

  await open(page, "?rules=super");
  await guess(page, "wwwww");
  await button(page, "Go back to it").click();
  await expect(page.getByText("4 pegs")).toBeVisible();
  await menu(page, "Statistics");
  await page.getByRole("button", { name: /Super/ }).click();
  await expect(rows(page)).toContainText(["white, white, white, white, white"]);
});

test("a puzzle begun from a link's ending is under Puzzles", async ({ page }) => {
  await open(page, "#/puzzle/10nj8eb4pac0336dp7hsxwd9w4gp");
  await page.keyboard.type("042\n");
  await button(page, "Next puzzle").click();
  await expect(button(page, "Check")).toBeVisible();
  await page.keyboard.type("7");
  await tab(page, "Play");
  await tab(page, "Learn");
  await page.getByRole("link", { name: "Puzzles" }).click();
  await expectRow(page, "7");
});

test("a review and its retry outlast a change of language", async ({ page }) => {
  await open(page, "?secret=bbyr");
  await guess(page, "wwgg", "bbyr");
  for (const name of ["Review", "Show the figures"]) await button(page, name).click();
  await button(page, "Retry this turn").first().click();
  await page.keyboard.type("r");
  await menu(page);
  await dialog(page).getByLabel("Language").selectOption({ label: "Deutsch" });
  await expect(dialog(page).getByLabel("Sprache")).toBeVisible();
  await dialog(page).getByLabel("Sprache").selectOption({ label: "English" });
  await expect(dialog(page).getByLabel("Language")).toBeVisible();
  await page.keyboard.press("Escape");
  await expectRow(page, "red");
  await button(page, "Back to review").click();
  await expect(page.getByRole("group", { name: "Turn 2" })).toBeVisible();
});

test("a Daily keeps its score to beat", async ({ page }) => {
  await visit(page, "2026-12-25T12:00", "#/daily/2026-12-25/4");
  await tab(page, "Play");
  await tab(page, "Daily");
  await expect(page.getByText("The score to beat is 4 guesses.")).toBeVisible();
});
