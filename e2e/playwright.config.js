import { defineConfig } from "@playwright/test";
import { launchOptions } from "./tools/browser.js";

export default defineConfig({
  testDir: "tests",
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: { launchOptions, viewport: { width: 1280, height: 800 }, serviceWorkers: "block" },
});
