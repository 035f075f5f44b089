// Draws the README's screenshot, the link preview and the app icons from the built site.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { chromium } from "@playwright/test";
import { launchOptions } from "./browser.js";
import { host } from "./host.js";

const site = await host();
const browser = await chromium.launch(launchOptions);

/** @param {string} path */
const inProject = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

/**
 * A phone's screen, as an image element.
 * @param {string} address
 * @param {"light" | "dark"} colorScheme
 * @param {(page: import("@playwright/test").Page) => Promise<void>} play
 */
async function phone(address, colorScheme, play) {
  const page = await browser.newPage({ viewport: { width: 375, height: 667 }, colorScheme, reducedMotion: "reduce" });
  await page.goto(site.url + address);
  await page.getByRole("main").waitFor();
  await page.addStyleTag({ content: "html { font-family: Inter, system-ui }" });
  await play(page);
  await page.mouse.move(0, 0);
  return `<img src="data:image/png;base64,${(await page.screenshot()).toString("base64")}">`;
}

/**
 * @param {string} path
 * @param {number} width
 * @param {number} height
 * @param {string} html
 */
async function draw(path, width, height, html) {
  const page = await browser.newPage({ viewport: { width, height } });
  await page.setContent(`<style>
    body { margin: 0; height: 100vh; display: flex; align-items: center; justify-content: space-evenly; background: #1d212c }
    img { max-height: 93vh; max-width: 23.5vw; border-radius: 16px; outline: 1px solid #575d6b }
    svg { width: 76% }</style>${html}`);
  await page.screenshot({ path: inProject(path) });
}

const screens = [
  await phone("?secret=gyrb&fit=live", "light", async (page) => {
    await page.keyboard.type("bbwg\nwoyo\nbgyr");
    await page.getByRole("button", { name: "Why row 1 does not fit" }).click();
    await page.getByText("would get").waitFor();
  }),
  await phone("?secret=gyrb", "dark", async (page) => {
    await page.keyboard.type("bwrg\nwyyo\n");
    for (const name of ["Hint", "Next step", "Next step", "Next step", "Next step"]) {
      await page.getByRole("button", { name, exact: true }).click();
    }
    await page.getByText("4 of").waitFor();
  }),
  await phone("#/match", "light", async (page) => {
    await page.getByRole("button", { name: "Set code" }).waitFor();
    await page.keyboard.type("gory\n");
    await page.getByRole("button", { name: "Pass the device" }).click();
    await page.getByRole("link", { name: "Back to Friends" }).click();
    await page.getByRole("link", { name: "Set a code" }).click();
    await page.getByRole("button", { name: "Set code" }).waitFor();
    await page.keyboard.type("bbyr\n");
    await page.getByRole("link", { name: "Back to Friends" }).click();
    await page.getByText("Their turn").waitFor();
  }),
  await phone("?secret=bbyr", "light", async (page) => {
    await page.keyboard.type("bbww\nbbgg\nooyy\nbbyr\n");
    await page.getByRole("button", { name: "Review" }).click();
    await page.getByText("One thing for next time").waitFor();
  }),
].join("");
await draw("docs/screenshot.png", 1620, 720, screens);
await draw("public/preview.png", 1200, 630, screens);
for (const size of [192, 512]) {
  await draw(`public/icon-${size}.png`, size, size, readFileSync(inProject("public/icon.svg"), "utf8"));
}

await browser.close();
site.close();
