import { expect, open, test } from "./support.js";

// A panic anywhere reaches the console, which fails the test.
for (const [seed, address, width] of [
  [1, "?pegs=2&colors=3&guesses=3", 375],
  [2, "", 1280],
  [3, "?rules=digits&pegs=2&colors=3&cheat#/duel", 1280],
  [4, "?pegs=2&colors=2&guesses=2#/match", 375],
  [5, "#/practice", 375],
  [6, "#/worksheet/10xm94easqf231ab941kdsr1zb2qjbmf5wrd", 375],
]) {
  test(`random presses never panic or lose focus, seed ${seed}`, async ({ page }) => {
    await page.setViewportSize({ width, height: 700 });
    await page.addInitScript(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
    await open(page, address);
    const lost = await page.evaluate(async (seed) => {
      const below = (bound) => {
        seed = (seed * 48271) % 2147483647;
        return seed % bound;
      };
      const lost = [];
      for (let step = 0; step < 500; step++) {
        const scope = document.querySelector("dialog[open]") ?? document.body;
        const controls = [...scope.querySelectorAll("button:not(.notes *), nav a, input:not([type=file])")].filter(
          (control) =>
            control.checkVisibility({ visibilityProperty: true }) && !/Erase|Export|Print/.test(control.textContent),
        );
        const control = controls[below(controls.length)];
        const name = control.outerHTML;
        control.focus();
        if (below(3) === 0 || scope !== document.body) control.click();
        else
          for (const key of [..."1234".replace(/./g, () => 1 + below(2)), "Enter"])
            dispatchEvent(new KeyboardEvent("keydown", { key }));
        await new Promise(requestAnimationFrame);
        if (document.activeElement === document.body) lost.push(name);
      }
      return lost;
    }, seed);
    expect(lost).toEqual([]);
  });
}
