import {
  button,
  dialog,
  equip,
  expect,
  expectAccessible,
  guess,
  open,
  reload,
  rows,
  savedSecret,
  sentLink,
  test,
  visit,
  written,
} from "./support.js";

test.use({ timezoneId: "America/Los_Angeles" });

const date = (page, day) => expect(page.getByRole("heading", { name: `Daily ${written(day)}` })).toBeVisible();
const streak = (page, days) => expect(page.getByText(`Streak: ${days} day`)).toBeVisible();
const win = async (page) => guess(page, await savedSecret(page, "daily"));

test("the page's code is the pinned one, and cheat is ignored", async ({ page }) => {
  await visit(page, "2040-02-29T12:00-08:00", "?cheat#/daily");
  await date(page, "2040-02-29");
  expect(await savedSecret(page, "daily")).toBe("obgy");
  await expect(page.getByText("Cheat mode does not apply here")).toBeVisible();
  await expect(page.getByText("Secret:")).toHaveCount(0);
  await expectAccessible(page);
});

test("a game begun before midnight belongs to its own date", async ({ page }) => {
  await visit(page, "2026-12-25T23:58-08:00", "#/daily");
  await expect(page.getByText("Next code in 0 h 2 min")).toBeVisible();
  await guess(page, "bbbb");
  await page.clock.setFixedTime(new Date("2026-12-26T00:01-08:00"));
  await expect(page.getByText("Today's code is waiting")).toBeVisible();
  await reload(page);
  await date(page, "2026-12-26");
  await expect(page.getByRole("alert")).toContainText("The Daily of Dec 25, 2026 is unfinished.");
  await button(page, "Finish it").click();
  await date(page, "2026-12-25");
  await expect(rows(page)).toHaveCount(1);
  await guess(page, "bbyo");
  await button(page, "Play today's").click();
  await date(page, "2026-12-26");
  await reload(page);
  await date(page, "2026-12-26");
  await win(page);
  await streak(page, 2);
});

test("an untouched game gives way at midnight", async ({ page }) => {
  await visit(page, "2026-12-25T23:59-08:00", "#/daily");
  await page.clock.setFixedTime(new Date("2026-12-26T00:00-08:00"));
  await date(page, "2026-12-26");
});

test("the countdown knows of a clock change", async ({ page }) => {
  await visit(page, "2027-11-07T00:30-07:00", "#/daily");
  await expect(page.getByText("Next code in 24 h 30 min")).toBeVisible();
});

test("the result card, and a dare that spoils nothing", async ({ page, friend }) => {
  await equip(page, "clipboard");
  await visit(page, "2026-12-25T12:00-08:00", "#/daily");
  await guess(page, "bbwg", "bbyo");
  await expect(page.getByRole("region", { name: "Your result" })).toHaveText(
    /2 guesses\s*\d by Master\s*\d+ skill\s*Very lucky luck\s*Streak: 1 day · Next code in 12 h 0 min/,
  );
  await expectAccessible(page);
  await button(page, "Challenge").click();
  const [, fragment] = (await sentLink(page)).split("#");
  expect(fragment).toMatch(/^\/daily\/2026-12-25\/2-[\da-f]+$/);
  await open(page, `#${fragment}`);
  await expect(page.getByRole("region", { name: "Your result" })).toBeVisible();
  await expect(page.locator(".scores")).toHaveCount(0);

  await visit(friend, "2026-12-25T12:00Z", `#${fragment}`);
  await expect(friend.getByText("The score to beat is 2 guesses.")).toBeVisible();
  await win(friend);
  await expect(friend.locator(".scores p")).toHaveText(["You 1 guess", "They 2 guesses"]);
  await streak(friend, 1);
});

test("the calendar leads to past dates, which mend no streak, and to no future one", async ({ page }) => {
  await visit(page, "2026-12-24T12:00-08:00", "#/daily");
  await win(page);
  await visit(page, "2026-12-26T12:00-08:00", "#/daily");
  await win(page);
  await button(page, "Calendar").click();
  await expect(dialog(page).getByRole("link")).toHaveCount(26);
  await expectAccessible(page);
  await page.getByRole("link", { name: "Dec 25, 2026: missed" }).click();
  await date(page, "2026-12-25");
  await guess(page, "bbyo");
  await streak(page, 1);
  await button(page, "Calendar").click();
  for (const name of ["Dec 24, 2026: won", "Dec 25, 2026: won later"])
    await expect(page.getByRole("link", { name })).toBeVisible();
  await open(page, "#/daily/2026-12-27");
  await expect(page.getByRole("alert")).toContainText("not out yet");
  await expect(button(page, "Check")).toHaveCount(0);
});
