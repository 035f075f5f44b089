import assert from "node:assert/strict";
import { test } from "node:test";
import { host } from "../tools/host.js";
import { BROWSERS, buttonPath, launch } from "./driver.js";

const SCENES = {
  async "a game, a reload, a review and a duel"(page, url) {
    await page.open(`${url}?secret=bbyr`);
    for (const name of ["Yellow", "Blue", "Red", "Green", "Check"]) await page.press(name);
    await page.see("Guess 1: yellow, blue, red, green. 1 correct, 2 misplaced.");
    await page.reload();
    await page.see("Guess 1: yellow, blue, red, green.");
    await page.type("bbyr\n");
    await page.see("You won in 2 guesses");
    await page.press("Review");
    await page.see("Every guess fit all the rows");
    await page.press("Show the figures");
    await page.see("1,296 → 132 left");
    await page.see("perfect play");

    await page.open(`${url}?rules=digits#/duel`);
    await page.see("Start duel");
    await page.type("0395\n");
    await page.see("Your code: 0, 3, 9, 5");
    await page.type("1234\n");
    await page.see("Novice's guess 1:");
  },

  async "a finger taps and drags"(page, url, { finger }) {
    await page.open(`${url}?secret=gory`);
    await page.run("addEventListener('pointerdown', (event) => { window.pointer = event.pointerType; })");
    for (const name of ["Yellow", "Blue", "Red"]) await page.touch(buttonPath(name));
    assert.equal(await page.run("return window.pointer"), finger);
    await page.touch(buttonPath("Green"), "(//*[@role='radio'])[4]");
    await page.touch(buttonPath("Check"));
    await page.see("Guess 1: yellow, blue, red, green.");
  },

  async "a second tab follows a game, and an erasure"(page, url) {
    const [first, second] = [await page.tab(), await page.newTab()];
    for (const tab of [first, second]) {
      await page.turnTo(tab);
      await page.open(`${url}#/daily`);
      await page.see("Check");
    }
    await page.type("wwgg\n");
    await page.see("Guess 1: white, white, green, green.");
    await page.turnTo(first);
    await page.see("Guess 1: white, white, green, green.");
    await page.open(`${url}#/stats`);
    await page.press("Erase");
    await page.press("Erase everything");
    await page.turnTo(second);
    await page.miss("Guess 1: white");
    assert.deepEqual(await page.run("return Object.keys(localStorage)"), []);
  },
};

for (const [name, browser] of Object.entries(BROWSERS)) {
  const isSkipped = !browser.isHere && !process.env.EVERY_BROWSER;
  test(name, { skip: isSkipped && `${name} is NOT tested: this needs ${browser.needs}` }, async (t) => {
    const site = await host();
    t.after(() => site.close());
    const page = await launch(browser, (cleanUp) => t.after(cleanUp));
    for (const [title, play] of Object.entries(SCENES)) await t.test(title, () => play(page, site.url, browser));
  });
}
