// Times the built site in Chromium. Reads the output of examples/worker_jobs.rs on standard input.
import { json } from "node:stream/consumers";
import { chromium } from "@playwright/test";
import { launchOptions } from "./browser.js";
import { manyGames } from "./games.js";
import { host } from "./host.js";

const jobs = /** @type {Record<string, [string, number[][]][]>} */ (await json(process.stdin));
const site = await host();
const browser = await chromium.launch(launchOptions);
const page = await browser.newPage({ serviceWorkers: "block" });

/**
 * @param {string} name
 * @param {number[]} times
 */
function report(name, times, remark = "") {
  const sorted = times.toSorted((a, b) => a - b);
  const [median, worst] = [sorted[sorted.length >> 1], sorted[sorted.length - 1]].map((ms) =>
    ms.toFixed(1).padStart(7),
  );
  console.log(
    `${name.padEnd(40)} ${String(times.length).padStart(4)} cases, median ${median} ms, worst ${worst} ms ${remark}`,
  );
}

/**
 * Runs in the page: times each case in a fresh worker, once it has loaded.
 * @param {[string, number[][]][]} cases
 */
async function timeCases(cases) {
  const worker = new Worker(document.querySelector("meta[name=worker]")?.getAttribute("content") ?? "");
  /** @type {number[]} */
  let replies = [];
  /** @param {number[]} question */
  const ask = (question) =>
    new Promise((resolve) => {
      worker.onmessage = ({ data }) => (typeof data === "boolean" ? resolve(data) : replies.push(performance.now()));
      worker.postMessage(new Uint8Array(question));
    });
  // Held, so that it is not collected before its memory is read.
  Object.assign(window, { worker });
  await ask([]);
  const [times, firsts] = /** @type {number[][]} */ ([[], []]);
  for (const [description, questions] of cases) {
    const start = performance.now();
    replies = [];
    for (const question of questions) if (!(await ask(question))) throw new Error(`failed: ${description}`);
    times.push(performance.now() - start);
    firsts.push(replies[0] - start);
  }
  return { times, firsts };
}

/**
 * On a page that has not yet loaded the coach or a worker: from a tap on Review to its lesson, and
 * to its last figure.
 * @param {string} rules
 * @param {string} secret
 * @param {string} played
 */
async function timeReview(rules, secret, played) {
  await page.goto(site.url);
  await page.evaluate((save) => {
    localStorage.setItem("mastermind:v1:settings", "theme=system&fit=off&v=5");
    localStorage.setItem("mastermind:v1:play", save);
  }, `kind=play&rules=${rules}&secret=${secret}&played=${played}&gaveup&practice&began=0&zone=0&seed=1&v=5`);
  await page.goto(site.url);
  return page.getByRole("button", { name: "Review" }).evaluate(async (button) => {
    const start = performance.now();
    /** @param {() => unknown} isSo */
    const until = async (isSo) => {
      while (!isSo()) await new Promise(requestAnimationFrame);
      return performance.now() - start;
    };
    /** @type {HTMLElement} */ (button).click();
    const lesson = await until(() => document.querySelector(".takeaway"));
    return { lesson, figures: await until(() => !document.querySelector(".review .wait")) };
  });
}

/**
 * A duel in the page, once its worker has loaded: from each Enter to Master's row.
 * @param {string} rules
 * @param {string} secret Both sides have it.
 * @param {string[]} guesses
 */
async function timeDuel(rules, secret, guesses) {
  await page.goto(site.url);
  const save = `kind=duel&rules=${rules}&secret=${secret}&played&rival=master&own=${secret}&theirs`;
  await page.evaluate(
    (it) => localStorage.setItem("mastermind:v1:duel", `${it}&practice&began=0&zone=0&seed=1&v=8`),
    save,
  );
  await page.goto("about:blank");
  await page.goto(`${site.url}#/duel`, { waitUntil: "networkidle" });
  const times = [];
  for (const guess of new Set(guesses)) {
    if (await page.locator(".outcome").count()) break;
    await page.keyboard.type(guess);
    times.push(
      await page.evaluate(async () => {
        const rows = () => document.querySelectorAll(".theirs .played .row").length;
        const [before, start] = [rows(), performance.now()];
        dispatchEvent(new KeyboardEvent("keydown", { key: "Enter" }));
        while (rows() === before) await new Promise(requestAnimationFrame);
        return performance.now() - start;
      }),
    );
  }
  return times;
}

/** A first visit over 1.6 Mbit/s with 150 ms of latency, pressing a key in every frame until one is taken. */
async function slowFirstVisit() {
  const visitor = await browser.newPage({ serviceWorkers: "block", viewport: { width: 375, height: 667 } });
  const network = await visitor.context().newCDPSession(visitor);
  await network.send("Network.enable");
  await network.send("Network.emulateNetworkConditions", {
    offline: false,
    latency: 150,
    downloadThroughput: 1_600_000 / 8,
    uploadThroughput: 750_000 / 8,
  });
  await visitor.goto(site.url, { waitUntil: "commit" });
  const accepted = await visitor.waitForFunction(() => {
    dispatchEvent(new KeyboardEvent("keydown", { key: "r" }));
    return document.querySelector(".place .peg") && performance.now();
  });
  const outline = await visitor.evaluate(() => performance.getEntriesByName("first-paint")[0].startTime);
  const peg = Number(await accepted.jsonValue());
  await visitor.close();
  return { outline, peg };
}

/**
 * Nine visits to an address, each until something is on the page.
 * @param {string} address
 * @param {string} selector
 */
async function timeVisits(address, selector) {
  const times = [];
  for (let visit = 0; visit < 9; visit++) {
    await page.goto("about:blank");
    await page.goto(site.url + address);
    const shown = await page.waitForFunction((it) => document.querySelector(it) && performance.now(), selector);
    times.push(Number(await shown.jsonValue()));
  }
  return times;
}

site.compresses = true;
const visits = [];
for (let visit = 0; visit < 9; visit++) visits.push(await slowFirstVisit());
site.compresses = false;
report(
  "slow connection, the board's outline",
  visits.map(({ outline }) => outline),
);
report(
  "slow connection, the first peg",
  visits.map(({ peg }) => peg),
);

for (const [kind, cases] of Object.entries(jobs)) {
  await page.goto(site.url);
  const [worker, { times, firsts }] = await Promise.all([page.waitForEvent("worker"), page.evaluate(timeCases, cases)]);
  const bytes = await worker.evaluate("ready.then((wasm) => wasm.memory.buffer.byteLength)");
  report(
    kind,
    times,
    `${(Number(bytes) / 1e6).toFixed(0).padStart(4)} MB  ${cases[times.indexOf(Math.max(...times))][0]}`,
  );
  if (!kind.startsWith("review")) continue;
  report("  its lesson", firsts);
  const moves = [];
  for (const [description] of cases.slice(0, 10)) {
    const [secret, rows] = description.split(": ");
    moves.push(...(await timeDuel(kind.split(", ")[1], secret, rows.replace(/=\S+/g, "").split(" "))));
  }
  report("  as duels in the page, Master's move", moves);
  const slowest = cases.toSorted((a, b) => times[cases.indexOf(b)] - times[cases.indexOf(a)]).slice(0, 5);
  const taps = [];
  for (const [description] of slowest) {
    const [secret, rows] = description.split(": ");
    taps.push(await timeReview(kind.split(", ")[1], secret, rows.replace(/=\S+/g, "").replaceAll(" ", ",")));
  }
  report(
    "  the slowest in the page, the lesson",
    taps.map(({ lesson }) => lesson),
  );
  report(
    "  the slowest in the page, the figures",
    taps.map(({ figures }) => figures),
  );
}

await page.evaluate(() => localStorage.clear());
for (const games of [0, 10_000]) {
  await page.evaluate(
    (file) => {
      for (const [slot, text] of Object.entries(JSON.parse(file).saves))
        localStorage.setItem(`mastermind:v1:${slot}`, text);
    },
    String(manyGames(games)),
  );
  report(`Learn, ${games} games stored`, await timeVisits("#/learn", ".next-up button"));
  report(`Statistics, ${games} games stored`, await timeVisits("#/stats", games ? ".chart" : ".level"));
  report(`start-up, ${games} games stored`, await timeVisits("", "main .peg"));
  const presses = await page.evaluate(async () => {
    const times = [];
    for (let press = 0; press < 100; press++) {
      const start = performance.now();
      dispatchEvent(new KeyboardEvent("keydown", { key: press % 2 ? "Backspace" : "r" }));
      // The view is updated in microtasks. Measuring an element then forces style and layout.
      for (let turn = 0; turn < 20; turn++) await undefined;
      if (Boolean(document.querySelector(".place .peg")?.clientWidth) === Boolean(press % 2)) throw new Error("late");
      times.push(performance.now() - start);
      await new Promise(requestAnimationFrame);
    }
    return times;
  });
  report(`key press, ${games} games stored`, presses);
}

await browser.close();
site.close();
