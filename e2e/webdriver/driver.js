// A small WebDriver client, for the browsers that Playwright cannot drive.
import { spawn, spawnSync } from "node:child_process";
import { createServer } from "node:net";
import { setTimeout as pause } from "node:timers/promises";

/** @param {string[]} names */
const onPath = (...names) =>
  names.map((name) => String(spawnSync("sh", ["-c", `command -v ${name}`]).stdout).trim()).find(Boolean);

/** @typedef {{ needs: string, isHere: boolean, command: string[], capabilities: object, finger: string }} Browser */

const firefox = onPath("firefox-esr", "firefox");

/** @type {Record<string, Browser>} */
export const BROWSERS = {
  Firefox: {
    needs: "Firefox and geckodriver",
    isHere: Boolean(firefox && onPath("geckodriver")),
    command: ["geckodriver"],
    capabilities: { "moz:firefoxOptions": { args: ["-headless"] } },
    finger: "touch",
  },
  WebKit: {
    needs: "WebKitWebDriver and xvfb-run",
    isHere: Boolean(onPath("WebKitWebDriver") && onPath("xvfb-run")),
    command: ["xvfb-run", "--auto-servernum", "WebKitWebDriver"],
    capabilities: {},
    // The driver of WebKit for Linux has no touch screen, and plays a finger's actions with the mouse.
    finger: "mouse",
  },
};

const MAIN = "return document.querySelector('main').textContent";

/** @param {string} name A button's text or label. */
export const buttonPath = (name) => `//button[normalize-space()="${name}" or @aria-label="${name}"]`;

/**
 * Polls until something is so.
 * @template T
 * @param {string} what
 * @param {() => Promise<T>} look
 */
async function until(what, look) {
  for (const deadline = Date.now() + 30_000; Date.now() < deadline; await pause(50)) {
    const found = await look().catch(() => undefined);
    if (found) return found;
  }
  throw new Error(`Gave up waiting for ${what}`);
}

/** @returns {Promise<number>} */
const freePort = () =>
  new Promise((resolve) => {
    const server = createServer().listen(0, "127.0.0.1", () => {
      const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
      server.close(() => resolve(port));
    });
  });

/**
 * @param {Browser} browser
 * @param {(cleanUp: () => Promise<void>) => void} after
 */
export async function launch({ command: [program, ...flags], capabilities }, after) {
  const port = await freePort();
  const driver = spawn(program, [...flags, `--port=${port}`], { detached: true, stdio: "ignore" });
  let session = "";
  after(async () => {
    if (session) await call("DELETE", session).catch(() => undefined);
    if (driver.pid) process.kill(-driver.pid);
  });

  /**
   * @param {string} method
   * @param {string} path
   * @param {object} [body]
   */
  async function call(method, path, body) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      headers: { "content-type": "application/json" },
      body: body && JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.message}`);
    return value;
  }
  await until("the driver", () => call("GET", "/status"));
  session = `/session/${(await call("POST", "/session", { capabilities: { alwaysMatch: capabilities } })).sessionId}`;

  /** @param {string} value An XPath. */
  const find = (value) => until(value, () => call("POST", `${session}/element`, { using: "xpath", value }));
  /** @param {string} script */
  const run = (script) => call("POST", `${session}/execute/sync`, { script, args: [] });

  return {
    run,
    /** @returns {Promise<string>} */
    tab: () => call("GET", `${session}/window`),
    /** @returns {Promise<string>} */
    newTab: async () => (await call("POST", `${session}/window/new`, { type: "tab" })).handle,
    /** @param {string} handle */
    turnTo: (handle) => call("POST", `${session}/window`, { handle }),
    /**
     * Puts a finger on the first of some things, moves it over the rest, and lifts it.
     * @param {string[]} paths Their XPaths.
     */
    async touch(...paths) {
      const origins = await Promise.all(paths.map(find));
      const [start, ...moves] = origins.map((origin) => ({ type: "pointerMove", origin, x: 0, y: 0, duration: 100 }));
      const actions = [start, { type: "pointerDown", button: 0 }, ...moves, { type: "pointerUp", button: 0 }];
      const finger = { type: "pointer", id: "finger", parameters: { pointerType: "touch" }, actions };
      await call("POST", `${session}/actions`, { actions: [finger] });
    },
    /** @param {string} url */
    open: (url) => call("POST", `${session}/url`, { url }),
    reload: () => call("POST", `${session}/refresh`, {}),
    /** @param {string} text */
    see: (text) => until(text, async () => (await run(MAIN)).includes(text)),
    /** @param {string} text */
    miss: (text) => until(`the end of ${text}`, async () => !(await run(MAIN)).includes(text)),
    /** @param {string} name */
    press: (name) =>
      until(`the button ${name}`, async () => {
        const element = await find(buttonPath(name));
        await call("POST", `${session}/element/${Object.values(element)[0]}/click`, {});
        return true;
      }),
    /** @param {string} keys A line break is Enter. */
    type(keys) {
      const actions = [...keys.replaceAll("\n", "\uE007")].flatMap((value) => [
        { type: "keyDown", value },
        { type: "keyUp", value },
      ]);
      return call("POST", `${session}/actions`, { actions: [{ type: "key", id: "keys", actions }] });
    },
  };
}
