import AxeBuilder from "@axe-core/playwright";
import { test as base, expect } from "@playwright/test";
import { host } from "../tools/host.js";

export { expect };
export const PHONE = { viewport: { width: 375, height: 667 }, hasTouch: true };
/** For a test of what only scripts/build makes: the parts, the sizes and offline play. */
export const RELEASE_ONLY = { tag: "@release" };

/** Every test gets a host of its own, and fails on any error in the console or any foreign request. */
export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  site: async ({}, use) => {
    const site = await host();
    await use(site);
    site.close();
  },
  baseURL: ({ site }, use) => use(site.url),
  /** A page in a second browser profile, with a clipboard. */
  friend: async ({ browser, baseURL, viewport, errors }, use) => {
    const context = await browser.newContext({ baseURL, viewport, serviceWorkers: "block" });
    context.on("weberror", (error) => errors.push(error.error().message));
    const page = await context.newPage();
    await equip(page, "clipboard");
    await use(page);
    await context.close();
  },
  errors: [
    async ({ context, site }, use) => {
      const errors = [];
      context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
      context.on("weberror", (error) => errors.push(error.error().message));
      context.on("request", (request) => request.url().includes(site.url) || errors.push(request.url()));
      await use(errors);
      expect(errors).toEqual([]);
    },
    { auto: true },
  ],
});

export const button = (scope, name) => scope.getByRole("button", { name, exact: true });
export const status = (page) => page.getByRole("status");
export const rows = (page) => page.getByRole("group", { name: "Guesses", exact: true }).getByRole("listitem");
export const place = (page, number) => page.getByRole("radio", { name: `Place ${number}:` });
export const dialog = (page) => page.getByRole("dialog");
export const hint = (page) => page.getByRole("region", { name: "Hint" });

export const fitCheck = (page) => page.getByRole("region", { name: "Fit check" });

export async function open(page, address = "") {
  await page.goto(`./${address}`);
  await expect(page.getByRole("main").filter({ hasNot: page.locator(".arriving") })).toBeVisible();
}

export async function reload(page) {
  await page.reload();
  await expect(page.getByRole("main")).toBeVisible();
}

export async function enter(page, code) {
  await page.keyboard.type(code);
  await settled(page);
  await page.keyboard.press("Enter");
}

/** Types guesses, waiting for each to be scored. It insists on one that was played before. */
export async function guess(page, ...codes) {
  for (const code of codes) {
    await expect(place(page, 1)).toBeVisible();
    const before = await rows(page).count();
    await enter(page, code);
    const repeat = fitCheck(page).filter({ hasText: "You played this already" });
    await expect(rows(page).nth(before).or(repeat)).toBeAttached();
    if (await repeat.count()) await button(repeat, "Check anyway").dispatchEvent("click");
    await expect(rows(page)).toHaveCount(before + 1);
  }
}

/** Has a guess stand in a new game's first rows, through its save, which is quicker than playing them. */
export async function guessTimes(page, code, times) {
  await guess(page, code);
  const edit = ([one, all]) => {
    for (const [key, save] of Object.entries(localStorage)) localStorage.setItem(key, save.replace(one, all));
  };
  await page.evaluate(edit, [`played=${code}`, `played=${Array(times).fill(code)}`]);
  await reload(page);
  await expect(rows(page)).toHaveCount(times);
}

export async function menu(page, action) {
  await button(page, "Menu").click();
  if (action) await button(dialog(page), action).click();
}

export const tab = (page, name) => page.getByRole("navigation").getByRole("link", { name }).click();

export async function pasteLink(page) {
  await tab(page, "Friends");
  await button(page, "Paste a link").click();
}

/** A date as the English page writes it. */
export const written = (day) => new Date(day).toLocaleDateString("en", { dateStyle: "medium", timeZone: "UTC" });

/** Keeps the mouse down on something until the page has taken that for a long press. */
export async function pressAndHold(target, until) {
  await target.hover();
  await target.page().mouse.down();
  await until();
  await target.page().mouse.up();
}

/** Waits until a second Enter would count as a press of its own. */
export const settled = (page) => expect(page.locator("html[data-settling]")).toHaveCount(0);

/** For so many milliseconds, a second tap or Enter is taken for part of the first. */
export const DOUBLE = 500;

/** Gives the test the page's clock. Its timers' ids pass the 32 bits that wasm keeps, so they are renumbered. */
export async function takeClock(page) {
  await page.clock.install();
  await page.addInitScript(() => {
    const [{ setTimeout, clearTimeout }, ids] = [window, []];
    window.setTimeout = (...given) => ids.push(setTimeout(...given));
    window.clearTimeout = (number) => clearTimeout(ids[number - 1]);
  });
}

/** Holds back the requests that match a pattern, until the function that this returns is called. */
export async function holdBack(scope, pattern) {
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await scope.route(pattern, (route) => released.then(() => route.continue()));
  return release;
}

export const importFile = (page, buffer) =>
  page.getByLabel("Import").setInputFiles({ name: "a.json", mimeType: "application/json", buffer });

export async function expectRow(page, ...pegs) {
  for (const [index, peg] of pegs.entries()) {
    await expect(place(page, index + 1)).toHaveAccessibleName(`Place ${index + 1}: ${peg}`);
  }
}

/** The secret of a saved game. */
export const savedSecret = (page, slot = "play") =>
  page.evaluate((key) => new URLSearchParams(localStorage.getItem(key)).get("secret"), `mastermind:v1:${slot}`);

export const stored = (page) => page.evaluate(() => ({ ...localStorage }));

/** Runs axe in both themes. They differ only in their colors. */
export async function expectAccessible(page) {
  for (const [colorScheme, options] of [
    ["light", { rules: { "target-size": { enabled: true } } }],
    ["dark", { runOnly: ["color-contrast", "link-in-text-block"] }],
  ]) {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await expect(page.locator("html")).toHaveAttribute("data-theme", colorScheme);
    // The page has no frames, so axe can do without the blank page in which it would merge their results.
    const axe = new AxeBuilder({ page }).setLegacyMode().options({ ...options, resultTypes: ["violations"] });
    const { violations } = await axe.analyze();
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html + node.failureSummary)}`)).toEqual(
      [],
    );
  }
}

export async function expectNoOverflow(page) {
  const overflowing = await page.evaluate(() =>
    [...document.querySelectorAll("header *, main *")]
      .filter((element) => !element.closest(".spoken") && element.getBoundingClientRect().right > innerWidth + 1)
      .map((element) => element.outerHTML.slice(0, 80)),
  );
  expect(overflowing).toEqual([]);
}

/** Fills the storage to its last byte with another site's data. */
export const fillStorage = (page) =>
  page.evaluate(() => {
    let filler = "";
    for (let size = 1 << 23; size >= 1; size >>= 1) {
      try {
        localStorage.setItem("neighbor", filler + "x".repeat(size));
        filler += "x".repeat(size);
      } catch {}
    }
  });

/** Gives the page no share sheet, and a clipboard that refuses or keeps what it gets in `window.sent`. */
export const equip = (page, way) =>
  page.addInitScript((way) => {
    const keep = async (text) => {
      window.sent = text;
    };
    const refuse = () => Promise.reject(new DOMException("no", "NotAllowedError"));
    Object.defineProperty(navigator, "share", { value: undefined });
    Object.defineProperty(navigator, "clipboard", { value: { writeText: way === "clipboard" ? keep : refuse } });
  }, way);

/** Takes what was last shared. */
export async function sent(page) {
  const text = await (await page.waitForFunction(() => window.sent)).jsonValue();
  await page.evaluate(() => delete window.sent);
  return text;
}

export const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

/** Opens a page afresh, at a time that then stands still. */
export async function visit(page, time, address) {
  await page.clock.setFixedTime(new Date(time));
  await page.goto("about:blank");
  await open(page, address);
}

/** Puts a finger on one thing, and lifts it from another. */
export async function dragByFinger(from, to) {
  const touch = await from.page().context().newCDPSession(from.page());
  const [start, end] = [await from.boundingBox(), await to.boundingBox()];
  for (const part of [0, 0.25, 0.5, 0.75, 1]) {
    const along = (edge, size) => (start[edge] + start[size] / 2) * (1 - part) + (end[edge] + end[size] / 2) * part;
    const touchPoints = [{ x: along("x", "width"), y: along("y", "height") }];
    await touch.send("Input.dispatchTouchEvent", { type: part ? "touchMove" : "touchStart", touchPoints });
  }
  await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

export const sentLink = async (page) => (await sent(page)).split("\n").at(-1);
