// What trunk builds with no script of ours around it, and hosts that do the least.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { DEVELOPMENT } from "../tools/host.js";
import { finish, goOffline, installed } from "./builds.js";
import { button, expect, guess, open, RELEASE_ONLY, status, test } from "./support.js";

/** It takes the page, a later part where there are parts, the worker and a catalog. */
async function playAndReview(page) {
  await open(page, "?secret=bbyr");
  await guess(page, "wwgg");
  await button(page, "Hint").click();
  await expect(status(page)).toContainText("Let's build a guess");
  await guess(page, "bbyr");
  await button(page, "Review").click();
  await expect(page.getByRole("group", { name: "Turn 2" })).toBeVisible();
  await open(page, "?lang=de#/duel");
  await expect(page.locator("html")).toHaveAttribute("lang", "de");
}

test("the development build plays as trunk left it", async ({ page, site }) => {
  site.folder = DEVELOPMENT;
  await playAndReview(page);
});

test.describe("with service workers", () => {
  test.use({ serviceWorkers: "allow" });

  test("a release that is not split plays with no network", async ({ page, site }, info) => {
    site.folder = finish(DEVELOPMENT, info.outputPath("whole"));
    await open(page);
    await installed(page);
    await goOffline(page, site);
    await playAndReview(page);
  });
});

test("a host need not know the type of wasm", RELEASE_ONLY, async ({ page, site }) => {
  site.types[".wasm"] = "application/octet-stream";
  await playAndReview(page);
});

test("Jekyll is told to leave the site alone", ({ site }) => {
  expect(existsSync(join(site.folder, ".nojekyll"))).toBe(true);
});
