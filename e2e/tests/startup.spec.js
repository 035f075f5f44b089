import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { button, expect, guess, hint, holdBack, menu, open, RELEASE_ONLY, rows, savedSecret, test } from "./support.js";

test("the first load is at most 430 KB gzipped", RELEASE_ONLY, async ({ page, site }) => {
  const files = new Set(["icon.svg", "manifest.webmanifest", "service-worker.js"]);
  page.on("request", (request) => files.add(request.url().slice(site.url.length) || "index.html"));
  await open(page);
  await guess(page, "bbww");
  const bytes = [...files].reduce((sum, file) => sum + gzipSync(readFileSync(join(site.folder, file))).length, 0);
  console.log(`First load: ${bytes} bytes gzipped`);
  expect(bytes).toBeLessThanOrEqual(430_000);
});

test("the worker is at most 320 KB gzipped, books included", RELEASE_ONLY, ({ site }) => {
  const folder = join(
    site.folder,
    readdirSync(site.folder).find((name) => name.startsWith("worker-")),
  );
  const bytes = readdirSync(folder).reduce((sum, file) => sum + gzipSync(readFileSync(join(folder, file))).length, 0);
  console.log(`The worker: ${bytes} bytes gzipped`);
  expect(bytes).toBeLessThanOrEqual(320_000);
});

const trouble = (page) => page.locator("#trouble");

const holdWasm = (page) => holdBack(page, "**/*.wasm");

for (const address of ["", "#/daily"]) {
  for (const [width, height] of [
    [375, 553],
    [375, 667],
    [844, 340],
    [1280, 800],
  ]) {
    test(`at ${width} x ${height} the game${address} takes the place of its outline exactly`, async ({ page }) => {
      const boxes = () =>
        page
          .locator(".board, .rows > .row, .palette .peg")
          .evaluateAll((parts) =>
            parts.flatMap((part) => ["x", "y", "width", "height"].map((side) => part.getBoundingClientRect()[side])),
          );
      await page.setViewportSize({ width, height });
      const release = await holdWasm(page);
      await page.goto(`./${address}`, { waitUntil: "commit" });
      await expect(page.locator("#outline .loading")).toBeVisible();
      await expect(page.locator("#outline .board")).toBeVisible();
      const outline = await boxes();
      release();
      await expect(button(page, "Check")).toBeVisible();
      const game = await boxes();
      expect(game).toHaveLength(17 * 4);
      expect(Math.max(...game.map((side, index) => Math.abs(side - outline[index])))).toBeLessThan(1);
    });
  }
}

test("no board is outlined where another is to come", async ({ page }) => {
  await holdWasm(page);
  await page.goto("./?rules=super", { waitUntil: "commit" });
  await expect(page.locator("#outline .loading")).toBeVisible();
  await expect(page.locator("#outline .board")).toBeHidden();
});

test("a stalled download offers a reload, and the game still starts if it arrives", async ({ page }) => {
  await page.clock.install();
  const release = await holdWasm(page);
  await page.goto("./", { waitUntil: "commit" });
  await expect(page.locator("#outline .loading")).toBeVisible();
  await page.clock.fastForward(12_000);
  await expect(trouble(page)).toContainText("taking long", { useInnerText: true });
  await expect(button(page, "Reload")).toBeVisible();
  release();
  await expect(button(page, "Check")).toBeVisible();
  await expect(button(page, "Reload")).toBeHidden();
});

test("a panic shows a way to reload, and the game is still there", async ({ page, errors }) => {
  await open(page);
  await guess(page, await savedSecret(page));
  // The game cannot draw a secret without this, and gives up.
  await page.evaluate(() => {
    crypto.getRandomValues = () => {
      throw new Error("no entropy");
    };
  });
  await menu(page, "New game");
  await expect(trouble(page)).toContainText("Something went wrong", { useInnerText: true });
  await button(page, "Reload").click();
  await expect(rows(page)).toHaveCount(1);
  expect(errors.splice(0).join()).toContain("panicked");
});

test("a browser without WebAssembly is told why", async ({ page, errors }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto("./");
  await expect(trouble(page)).toContainText("needs WebAssembly", { useInnerText: true });
  errors.length = 0;
});

test("so is one that has SIMD, but is too old for the styles", async ({ page }) => {
  await page.addInitScript(() => {
    CSS.supports = (feature) => !feature.includes(":has");
  });
  await page.goto("./");
  await expect(page.getByRole("alert")).toContainText("It runs in Chrome 111");
  await expect(page.getByRole("main")).toBeHidden();
});

test("a failed download is explained", async ({ page, errors }) => {
  await page.route("**/*.wasm", (route) => route.abort());
  await page.goto("./", { waitUntil: "networkidle" });
  await expect(trouble(page)).toContainText("could not load", { useInnerText: true });
  await expect(button(page, "Reload")).toBeVisible();
  errors.length = 0;
});

for (const [part, reach, arrived] of [
  ["a screen", (page) => page.getByRole("link", { name: "Daily" }).click(), (page) => button(page, "Calendar")],
  ["a hint", (page) => button(page, "Hint").click(), hint],
  ["a dialog", (page) => menu(page, "Change rules"), (page) => page.getByLabel("Devious")],
]) {
  test(
    `${part} is fetched when first needed, says if that fails, and can be retried`,
    RELEASE_ONLY,
    async ({ page, errors }) => {
      await page.route("**/split_*.wasm", (route) => route.abort());
      await open(page);
      expect(errors).toEqual([]);
      await reach(page);
      await expect(page.getByRole("alert")).toContainText("This part of the game could not be loaded");
      await page.unrouteAll();
      await button(page, "Retry").click();
      await expect(arrived(page)).toBeVisible();
      await expect(page.getByRole("alert")).toHaveCount(0);
      expect(errors.splice(0).join()).not.toContain("panicked");
    },
  );
}

test("a screen that is slow to come shows the wait, and can be left", RELEASE_ONLY, async ({ page }) => {
  const release = await holdBack(page, "**/split_*.wasm");
  await open(page);
  await page.getByRole("link", { name: "Learn" }).click();
  await expect(page.getByRole("progressbar", { name: "Loading" })).toBeVisible();
  await menu(page);
  await expect(button(page.getByRole("dialog"), "Statistics")).toBeVisible();
  await page.goBack();
  release();
  await guess(page, "bbww");
  await page.goForward();
  await expect(page.getByRole("link", { name: "Compare two rows" })).toBeVisible();
});

test("the catalog is fetched beside the game, not after it", RELEASE_ONLY, async ({ page }) => {
  await holdWasm(page);
  await Promise.all([page.waitForResponse("**/ja.txt"), page.goto("./?lang=ja-JP", { waitUntil: "commit" })]);
  await expect(page.locator("#outline .loading")).toBeVisible();
});

test.describe("without scripts", () => {
  test.use({ javaScriptEnabled: false });

  test("the page says that it needs them", async ({ page }) => {
    await page.goto("./");
    expect(await page.locator("#trouble").innerText()).toContain("needs JavaScript");
  });
});
