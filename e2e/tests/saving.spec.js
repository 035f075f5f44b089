import {
  button,
  dialog,
  enter,
  expect,
  expectRow,
  fillStorage,
  guess,
  menu,
  open,
  reload,
  rows,
  savedSecret,
  stored,
  test,
} from "./support.js";

const KEY = "mastermind:v1:play";
const miss = async (page) => ((await savedSecret(page)) === "wwgg" ? "ggww" : "wwgg");

test("the game, its row, notes and settings survive a reload", async ({ page }) => {
  await open(page, "?secret=bbyr");
  await guess(page, "wwgg");
  await page.keyboard.type("rhb");
  await button(page, "White, every place: possible").click();
  await button(page, "Red, place 4: no note").click();
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("Space");
  await page.keyboard.press("Space");
  await menu(page);
  await page.getByLabel("Dark").check();
  await reload(page);
  await expect(rows(page)).toHaveCount(1);
  await expectRow(page, "red, held", "blue", "empty");
  for (const note of ["White, place 2: ruled out", "Red, place 4: ruled out", "Red, place 3: certain"]) {
    await expect(button(page, note)).toBeVisible();
  }
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
});

test("a link leaves the game in progress as it was", async ({ page }) => {
  await open(page);
  await guess(page, await miss(page));
  await open(page, "?rules=super");
  await expect(page.getByText("5 pegs")).toBeVisible();
  await open(page, "?secret=bbyr");
  await guess(page, "bbyr");
  await button(page, "Play again").click();
  await expect(rows(page)).toHaveCount(0);
  await open(page);
  await expect(rows(page)).toHaveCount(1);
});

test("two tabs never undo each other's guesses, even if one sleeps", async ({ page, context }) => {
  const other = await context.newPage();
  await other.addInitScript(() => addEventListener("storage", (event) => event.stopImmediatePropagation()));
  await open(page, "?secret=bbyr");
  await open(other, "?secret=bbyr");
  await guess(page, "wwgg");
  await expect.poll(async () => Object.values(await stored(other)).join()).toContain("played=wwgg");
  await other.keyboard.type("oooo\n");
  for (const tab of [page, other]) await expect(rows(tab)).toContainText(["white, white", "orange, orange"]);
});

test("with storage blocked the game plays, and says so once", async ({ page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    });
  });
  await open(page, "?secret=bbyr");
  await expect(page.getByRole("alert")).toContainText("cannot save");
  await button(page, "Close").click();
  await guess(page, "wwgg", "bbyr");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("with storage full the game plays, and says so", async ({ page }) => {
  await open(page, "?secret=bbyr");
  await fillStorage(page);
  await guess(page, "wwgg", "oooo");
  await expect(page.getByRole("alert")).toContainText("cannot save");
});

test("a damaged save is set aside", async ({ page }) => {
  await open(page);
  await page.evaluate((key) => localStorage.setItem(key, "rules=clas"), KEY);
  await reload(page);
  await expect(page.getByRole("alert")).toContainText("damaged");
  await guess(page, "wwgg");
  expect((await stored(page))["mastermind:v1:aside:1:play"]).toBe("rules=clas");
});

test("lists and the calendar follow what another tab stores", async ({ page, context }) => {
  const other = await context.newPage();
  await open(page, "#/daily");
  await button(page, "Calendar").click();
  await open(other, "#/daily");
  await guess(other, await savedSecret(other, "daily"));
  await expect(dialog(page).getByRole("link", { name: /: won$/ })).toBeVisible();
  await expect(page.getByText("Streak: 1 day")).toBeAttached();

  await open(page, "#/friends");
  await open(other, "#/set");
  await enter(other, "bbyr");
  await expect(page.getByRole("link", { name: /· Classic Their turn$/ })).toBeVisible();
});

test("erasing reaches other tabs, awake or asleep, and Statistics follows them", async ({ page, context }) => {
  const [awake, asleep] = [await context.newPage(), await context.newPage()];
  await asleep.addInitScript(() => addEventListener("storage", (event) => event.stopImmediatePropagation()));
  await open(page, "#/stats");
  await open(awake);
  await guess(awake, await savedSecret(awake));
  await expect(page.locator(".figures")).toContainText("1 played");
  await open(asleep, "?secret=bbyr");
  await guess(asleep, "wwgg");

  await button(page, "Erase").click();
  await button(dialog(page), "Erase everything").click();
  await expect(rows(awake)).toHaveCount(0);
  await expect.poll(() => stored(asleep)).toEqual({});
  for (const tab of [awake, asleep]) await tab.keyboard.type("b");
  await expect(rows(asleep)).toHaveCount(0);
  expect(Object.entries(await stored(asleep)).join()).not.toMatch(/game:|played=/);
});

test("a challenge that was only opened is not saved, and giving up always asks", async ({ page }) => {
  await open(page, "#/challenge/18kbp6qrmhtvskd).");
  await expect(button(page, "Check")).toBeVisible();
  expect(await stored(page)).toEqual({});
  await open(page, "#/play");
  await menu(page, "Give up");
  await expect(dialog(page)).toHaveAccessibleName("Give up?");
});

test("a finished game asks for persistent storage", async ({ page }) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => {
      window.hasAsked = true;
    };
  });
  await open(page);
  await guess(page, await savedSecret(page));
  expect(await page.evaluate(() => window.hasAsked)).toBe(true);
});

test("a game too large for the coach has no warning and no review", async ({ page }) => {
  await open(page, "?pegs=8&colors=10&secret=bbbbbbbb");
  await menu(page);
  await page.getByLabel("Show the codes left").check();
  await page.keyboard.press("Escape");
  await guess(page, "wwwwwwww", "bbbbbbbb");
  await expect(button(page, "Play again")).toBeVisible();
  await expect(button(page, "Review").or(page.getByRole("alert"))).toHaveCount(0);
});
