import { test } from "node:test";
import { host } from "../tools/host.js";
import { BROWSERS, launch } from "./driver.js";

for (const [name, browser] of Object.entries(BROWSERS)) {
  const isSkipped = !browser.isHere && !process.env.EVERY_BROWSER;
  const skip = isSkipped && `${name} is NOT tested: this needs ${browser.needs}`;
  test(`a game, a reload, a review and a duel in ${name}`, { skip }, async (t) => {
    const site = await host();
    t.after(() => site.close());
    const page = await launch(browser, (cleanUp) => t.after(cleanUp));

    await page.open(`${site.url}?secret=bbyr`);
    for (const name of ["Yellow", "Blue", "Red", "Green", "Check"]) await page.press(name);
    await page.see("Guess 1: yellow, blue, red, green. 1 correct, 2 misplaced.");
    await page.reload();
    await page.see("Guess 1: yellow, blue, red, green.");
    await page.type("bbyr\n");
    await page.see("You won in 2 guesses");
    await page.press("Review");
    await page.see("1,296 → 132 left");
    await page.see("your choices");

    await page.open(`${site.url}#/duel`);
    await page.see("Start duel");
    await page.type("0395\n");
    await page.see("Your code: 0, 3, 9, 5");
    await page.type("1234\n");
    await page.see("Tracker's guess 1:");
  });
}
