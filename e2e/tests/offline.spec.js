import { anotherBuild, goOffline, installed } from "./builds.js";
import { button, enter, expect, guess, open, RELEASE_ONLY, reload, rows, status, test } from "./support.js";

test.use({ serviceWorkers: "allow" });

const build = (page) => page.locator("meta[name=build]").getAttribute("content");
const cacheNames = (page) => page.evaluate(() => caches.keys());

test("after one visit, every screen runs with no network", RELEASE_ONLY, async ({ page, site }) => {
  await open(page);
  await installed(page);
  const cdp = await page.context().newCDPSession(page);
  expect((await cdp.send("Page.getAppManifest")).errors).toEqual([]);
  await goOffline(page, site);

  await open(page, "?secret=bbyr");
  await guess(page, "bbyr");
  await button(page, "Review").click();
  await expect(page.getByRole("group", { name: "Turn 1" })).toBeVisible();
  await open(page, "index.html#/duel");
  await enter(page, "oorw");
  await guess(page, "bbww");
  await expect(status(page)).toContainText("Novice's guess 1");
  await open(page, "#/solver");
  await expect(status(page)).toContainText("Next guess");
  await open(page, "#/daily");
  await guess(page, "bbww");
  await open(page, "#/puzzles");
  await expect(button(page, "Check")).toBeVisible();
  await open(page, "#/practice");
  await expect(page.getByRole("group", { name: "Answers" })).toBeVisible();
  await open(page, "#/learn/add");
  await expect(button(page, "Show me")).toBeVisible();
  await open(page, "#/match");
  await button(page, "Change").click();
  await expect(page.getByLabel("Super")).toBeVisible();
  await open(page, "#/challenge/18kbp6qrmhtvskd");
  await guess(page, "bbww");
  await open(page, "#/stats");
  await button(page, "Export").click();
  await expect(status(page)).toContainText("Exported");
  await open(page, "?lang=fr");
  await expect(page.locator("html")).toHaveAttribute("lang", "fr");
});

test("a new deploy is offered, mixes no files, and keeps the game", RELEASE_ONLY, async ({ page, site }, info) => {
  await open(page, "?secret=bbyr");
  await installed(page);
  await page.evaluate(() => caches.open("neighbor"));
  await guess(page, "wwgg");
  const old = await build(page);

  site.folder = anotherBuild(info.outputPath("next"));
  await reload(page);
  await expect(page.getByText("A new version is ready")).toBeVisible();
  // The old page still gets its own parts and worker, which the host no longer has.
  await button(page, "Hint").click();
  await expect(status(page)).toContainText("which pegs of row 1 are in?");
  expect(await build(page)).toBe(old);

  await Promise.all([page.waitForEvent("load"), button(page, "Reload").click()]);
  await expect(rows(page)).toHaveCount(1);
  await button(page, "Hint").click();
  await expect(status(page)).toContainText("which pegs of row 1 are in?");
  const current = await build(page);
  expect(current).not.toBe(old);
  await expect
    .poll(async () => (await cacheNames(page)).sort())
    .toEqual([`mastermind:v1:/some/repo/:${current}`, "neighbor"]);
});

test(
  "the development server's service worker caches nothing, and clears what was cached",
  RELEASE_ONLY,
  async ({ page, site }, info) => {
    await open(page);
    await installed(page);
    site.folder = anotherBuild(info.outputPath("served"), "<!-- __TRUNK_ADDRESS__ -->");
    await reload(page);
    // Chromium holds a new service worker back until the old one is idle, which one under a debugger may never be.
    const cdp = await page.context().newCDPSession(page);
    await cdp.send("ServiceWorker.enable");
    const isHeldBack = () => page.evaluate(async () => Boolean((await navigator.serviceWorker.ready).waiting));
    await expect(async () => {
      if (await isHeldBack()) await cdp.send("ServiceWorker.stopAllWorkers");
      expect(await cacheNames(page)).toEqual([]);
    }).toPass();
  },
);

test("an evicted cache is filled again", RELEASE_ONLY, async ({ page, site }) => {
  await open(page);
  await installed(page);
  const [name] = await cacheNames(page);
  await page.evaluate((name) => caches.delete(name), name);
  await reload(page);
  await expect.poll(() => page.evaluate(() => caches.match("./").then(Boolean))).toBe(true);
  await goOffline(page, site);
  await open(page, "#/solver");
  await expect(status(page)).toContainText("Next guess");
});

test(
  "a tab left on the old build keeps its parts and its worker",
  RELEASE_ONLY,
  async ({ page, context, site }, info) => {
    await open(page, "?secret=bbyr");
    await installed(page);
    const other = await context.newPage();
    site.folder = anotherBuild(info.outputPath("next"));
    await open(other);
    await Promise.all([other.waitForEvent("load"), button(other, "Reload").click()]);
    expect(await build(other)).not.toBe(await build(page));
    await button(page, "Hint").click();
    await expect(status(page)).toContainText("no clues yet");
  },
);

test(
  "a reload while a newer build is installing leaves that build whole",
  RELEASE_ONLY,
  async ({ page, site }, info) => {
    await open(page);
    await installed(page);
    site.folder = anotherBuild(info.outputPath("second"));
    await reload(page);
    await expect(page.getByText("A new version is ready")).toBeVisible();

    let release;
    const released = new Promise((resolve) => {
      release = resolve;
    });
    site.delay = (file) => file.endsWith("worker_bg.wasm") && released;
    site.folder = anotherBuild(info.outputPath("third"), "<!-- third -->");
    await page.evaluate(async () => (await navigator.serviceWorker.ready).update().then(() => {}));
    await Promise.all([page.waitForEvent("load"), button(page, "Reload").click()]);
    const second = await build(page);
    release();
    await expect(page.getByText("A new version is ready")).toBeVisible();
    await goOffline(page, site);
    await Promise.all([page.waitForEvent("load"), button(page, "Reload").click()]);
    await expect(button(page, "Check")).toBeVisible();
    expect(await build(page)).not.toBe(second);
  },
);
