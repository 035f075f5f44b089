// Midnight passes while the page is open. tests/daily.rs has the rules, and daily.spec.js a page that is reopened.
import {
  button,
  dialog,
  expect,
  expectRow,
  guess,
  menu,
  open,
  reload,
  rows,
  savedSecret,
  test,
  visit,
  written,
} from "./support.js";

test.use({ timezoneId: "America/Los_Angeles" });

const [EVE, NIGHT, MORNING] = ["2026-12-24T12:00-08:00", "2026-12-25T23:58-08:00", "2026-12-26T00:01-08:00"];
const winDaily = async (page) => guess(page, await savedSecret(page, "daily"));
const daily = (page, day) => expect(page.getByRole("heading", { name: `Daily ${written(day)}` })).toBeVisible();

const passMidnight = (page) => page.clock.setFixedTime(new Date(MORNING));

test("an unfinished Daily keeps the streak, and its rows", async ({ page }) => {
  await visit(page, EVE, "#/daily");
  await winDaily(page);
  await visit(page, NIGHT, "#/daily");
  await guess(page, "bbbb");
  await passMidnight(page);
  await expect(page.getByText(/Today's code is waiting|is unfinished/)).toBeVisible();
  await expect(page.getByText("Streak: 1 day")).toBeVisible();
  await open(page, "#/daily/2026-12-25");
  await expect(rows(page)).toHaveCount(1);
});

test("a past Daily knows whether today's is done", async ({ page }) => {
  await visit(page, NIGHT, "#/daily");
  await winDaily(page);
  await open(page, "#/daily/2026-12-20");
  await daily(page, "2026-12-20");
  await guess(page, "bbbb");
  await guess(page, await savedSecret(page, "daily:2026-12-20"));
  await expect(page.getByText("Next code in 0 h 2 min")).toBeVisible();
  await passMidnight(page);
  await expect(page.getByText("Today's code is waiting")).toBeVisible();
});

test("tomorrow's Daily comes out, and the calendar has it", async ({ page }) => {
  await visit(page, NIGHT, "#/daily/2026-12-26");
  await expect(page.getByRole("alert")).toContainText("not out yet");
  await passMidnight(page);
  await daily(page, "2026-12-26");
  await button(page, "Calendar").click();
  await expect(dialog(page).getByRole("link")).toHaveCount(26);
});

for (const way of ["open", "reopened"]) {
  test(`yesterday's puzzle can be finished, and today's is another, ${way}`, async ({ page }) => {
    await visit(page, NIGHT, "#/puzzles");
    await button(page, "Today's").click();
    await expect(rows(page).first()).toContainText("orange, yellow, green, red");
    await page.keyboard.type("b");
    await expectRow(page, "blue");
    await passMidnight(page);
    await (way === "open" ? button(page, "Today's").click() : reload(page));
    await expect(page.getByText("A puzzle of Dec 25, 2026 is unfinished.")).toBeVisible();
    await expect(rows(page).first()).not.toContainText("orange, yellow, green, red");
    await button(page, "Finish it").click();
    await expectRow(page, "blue");
  });
}

test("Statistics date a game by its first guess", async ({ page }) => {
  await visit(page, NIGHT, "");
  await passMidnight(page);
  await guess(page, await savedSecret(page));
  await menu(page, "Statistics");
  await expect(page.getByRole("button", { name: /You won/ })).toContainText("Dec 26, 2026");
});
