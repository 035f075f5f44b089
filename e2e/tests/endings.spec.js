import {
  button,
  dialog,
  expect,
  expectAccessible,
  guess,
  menu,
  open,
  PHONE,
  reload,
  savedSecret,
  test,
  visit,
} from "./support.js";

test.use({ ...PHONE, reducedMotion: "reduce" });

test("each ending has a color and an emblem of its own, and one next thing", async ({ page }) => {
  const looks = [];
  const look = async (heading, next) => {
    const outcome = page.locator(".outcome").filter({ hasText: heading });
    await expect(page.locator("main .primary")).toHaveText([next]);
    await expectAccessible(page);
    const color = await outcome.evaluate((it) => getComputedStyle(it).backgroundColor);
    looks.push(color, await outcome.locator("use").getAttribute("href"));
  };
  await open(page, "?secret=bbyr");
  await guess(page, "bbyr");
  await look("You won", "Play again");
  await open(page, "?secret=bbyr&guesses=1");
  await guess(page, "wwww");
  await look("You lost", "Play again");
  await open(page, "#/puzzle/10nj8eb4pac0336dp7hsxwd9w4gp");
  await page.keyboard.type("042\n");
  await look("Solved", "Next puzzle");
  for (const day of ["2026-12-24", "2026-12-25"]) {
    await visit(page, `${day}T12:00`, "#/daily");
    await guess(page, await savedSecret(page, "daily"));
  }
  await look("2 days in a row!", "Play more");
  expect(new Set(looks).size).toBe(8);
});

test("a peg, a clue and a win are heard and felt, but only once that is turned on", async ({ page }) => {
  await page.addInitScript(() => {
    window.cues = { notes: 0, buzzes: [] };
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      window.cues.notes++;
      start.call(this, when);
    };
    navigator.vibrate = (pattern) => window.cues.buzzes.push(pattern.length) > 0;
  });
  const cues = () => page.evaluate(() => window.cues);
  await open(page, "?secret=bb&pegs=2");
  await guess(page, "ww");
  expect(await cues()).toEqual({ notes: 0, buzzes: [] });
  await menu(page);
  for (const name of ["Play sounds", "Vibrate"]) await dialog(page).getByLabel(name).check();
  await reload(page);
  await guess(page, "gg", "bb");
  await expect(button(page, "Play again")).toBeVisible();
  expect(await cues()).toEqual({ notes: 10, buzzes: [1, 1, 3, 1, 1, 5] });
});
