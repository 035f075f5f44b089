import { readFileSync } from "node:fs";
import {
  button,
  dialog,
  enter,
  expect,
  expectNoOverflow,
  guess,
  holdBack,
  menu,
  open,
  RELEASE_ONLY,
  reload,
  stored,
  test,
} from "./support.js";

test.use({ serviceWorkers: "block", reducedMotion: "reduce" });

const expectLanguage = (page, tag) => expect(page.locator("html")).toHaveAttribute("lang", tag);

/** Looks up the messages that are one plain line. */
function wordsOf(tag) {
  const catalog = readFileSync(new URL(`../../locales/${tag}.ftl`, import.meta.url), "utf8");
  return (id) => catalog.match(new RegExp(`^${id} = (.*)$`, "m"))[1];
}

const rowsIn = (page, tag) =>
  page.getByRole("group", { name: wordsOf(tag)("guesses"), exact: true }).getByRole("listitem");

test.describe("in an Austrian browser", () => {
  test.use({ locale: "de-AT" });

  test("the page is German, and fetches no other catalog", RELEASE_ONLY, async ({ page }) => {
    const fetched = [];
    page.on("request", (request) => request.url().includes("locales") && fetched.push(request.url().split("/").at(-1)));
    await open(page, "?secret=bbyr");
    await expectLanguage(page, "de");
    // E is Gelb, and the numbers work as ever.
    await enter(page, "1be6");
    await expect(page.getByRole("status")).toContainText("Geknackt in 1 Versuch");
    expect(fetched).toEqual(["de.txt"]);
  });

  test("a link's language goes first, and an unknown one is named", async ({ page }) => {
    await open(page, "?lang=ja");
    await expectLanguage(page, "ja");
    await open(page, "?lang=tlh");
    await expectLanguage(page, "de");
    await expect(page.getByText("nicht „tlh“").first()).toBeVisible();
  });

  test("the game is English if its catalog is no catalog", async ({ page }) => {
    await page.route("**/de.*", (route) => route.fulfill({ body: "<!doctype html>" }));
    await open(page);
    await expect(page.getByText(wordsOf("en")("language-failed")).first()).toBeVisible();
    await guess(page, "bbww");
  });

  test("the game starts in English if its catalog never arrives, and says so on one screen", async ({ page }) => {
    await holdBack(page, "**/de.*");
    await open(page);
    await expect(page.getByRole("alert")).toHaveText([/could not be loaded/]);
    await page.getByRole("link", { name: "Daily" }).click();
    await expect(page.getByRole("alert")).toHaveCount(0);
  });
});

test("the setting keeps the game as it is saved, and lasts", async ({ page }) => {
  await open(page, "?lang=en");
  await guess(page, "bbww");
  await page.keyboard.type("yr");
  const game = async () => (await stored(page))["mastermind:v1:play"];
  await menu(page);
  const before = await game();
  await dialog(page).getByLabel("Language").selectOption({ label: "Español" });
  await expectLanguage(page, "es");
  await expect(dialog(page).getByLabel("Idioma")).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(rowsIn(page, "es")).toHaveCount(1);
  expect(await game()).toBe(before);
  await reload(page);
  await expectLanguage(page, "es");
});

/** Nothing passes the window's edge, and no label passes that of its control. */
async function expectFit(page) {
  await expectNoOverflow(page);
  const spilling = await page.evaluate(() =>
    [...document.querySelectorAll(".button, nav a, .ways a, .destination, dialog[open], dialog[open] label")]
      .filter((it) => it.clientWidth > 1 && it.scrollWidth > it.clientWidth + 1)
      .map((it) => it.textContent),
  );
  expect.soft(spilling, page.url()).toEqual([]);
}

const WORKSHEET = "worksheet/10xm94easqf231ab941kdsr1zb2qjbmf5wrd";

for (const tag of ["de", "es", "fr", "ja", "zh"]) {
  test(`every screen fits 320 px in ${tag}`, async ({ page }) => {
    const word = wordsOf(tag);
    const press = (id) => button(page, word(id)).first().dispatchEvent("click");
    await page.setViewportSize({ width: 320, height: 568 });
    await open(page, `?lang=${tag}`);
    await expectLanguage(page, tag);
    await enter(page, "1123");
    await expect(rowsIn(page, tag)).toHaveCount(1);
    await press("menu");
    await expect(dialog(page)).toBeVisible();
    await expectFit(page);

    await open(page, `?lang=${tag}&secret=bbyr`);
    await enter(page, "1122");
    await press("hint");
    await expect(button(page, word("build-next"))).toBeVisible();
    await expectFit(page);
    await enter(page, "1146");
    await expect(button(page, word("review"))).toBeVisible();
    await expectFit(page);
    await press("review");
    await press("review-figures");
    await expect(page.getByText(word("balance-par"), { exact: true })).toBeVisible();
    await expectFit(page);

    for (const [screen, landmark] of [
      ["daily", "check"],
      ["puzzles", "check"],
      [WORKSHEET, "start"],
      [`${WORKSHEET}/1`, "notes"],
      [`${WORKSHEET}/print`, "puzzle-print"],
      ["learn", "next-lesson-start"],
      ["practice", "task-skip"],
      ["learn/check", "lesson-show-me"],
      ["learn/add", "lesson-show-me"],
      ["duel", "duel-own-code"],
      ["friends", "friends-match"],
      ["match", "match-names"],
      ["solver", "solver-enter"],
      ["set", "set-submit"],
      ["stats", "export"],
    ]) {
      await page.goto("about:blank");
      await open(page, `?lang=${tag}#/${screen}`);
      await expect(page.getByText(word(landmark), { exact: true }).first()).toBeVisible();
      await expectFit(page);
    }

    await open(page, `?lang=${tag}#/solver`);
    await press("paste");
    await page.getByRole("textbox").fill("682 two are right\n614 0,1");
    await expect(page.locator(".reading")).toHaveCount(3);
    await expectFit(page);
    await page.locator(".reading").first().dispatchEvent("click");
    await press("paste-solve");
    await expect(button(page, word("solver-play-on"))).toBeVisible();
    await expectFit(page);
  });
}
