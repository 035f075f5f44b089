import {
  button,
  enter,
  equip,
  expect,
  expectAccessible,
  expectNoOverflow,
  expectRow,
  guess,
  open,
  PHONE,
  reload,
  rows,
  sentLink,
  tab,
  test,
} from "./support.js";

test.use({ ...PHONE, reducedMotion: "reduce" });

const heading = (page, name) => expect(page.getByRole("heading", { name, exact: true })).toBeVisible();
const totals = (page, points) => expect(page.locator(".scoreboard .total")).toHaveText(points);

async function name(page, ...names) {
  await open(page, "#/match");
  await button(page, "Names").click();
  for (const [index, name] of names.entries()) await page.getByRole("textbox").nth(index).fill(name);
  await button(page, "Done").click();
}

/** Begins a match by links, and returns the first. */
async function sendFirstCode(page) {
  await equip(page, "clipboard");
  await name(page, "Ann", "Bob");
  await setCode(page, "bbyr");
  return share(page);
}

async function setCode(page, code) {
  await expect(button(page, "Set code")).toBeVisible();
  await enter(page, code);
}

async function crack(page, ready, ...guesses) {
  await button(page, ready).click();
  await guess(page, ...guesses);
  await button(page, "Continue").click();
}

async function share(page) {
  await button(page, "Share link").click();
  return sentLink(page);
}

test("on one device the code stays hidden, across a reload and Back", async ({ page }) => {
  const bob = "<b>Bob</b>&{$x}";
  await name(page, "Ann", "Ann");
  await expect(page).toHaveTitle(/^Match/);
  await expect(page.getByRole("alert")).toHaveText("The two names must differ.");
  await expectAccessible(page);
  await page.getByRole("textbox").last().fill(bob);
  await button(page, "Done").click();
  await setCode(page, "gory");
  await expect(page.locator("main .peg")).toHaveCount(0);
  await button(page, "Pass the device").click();
  for (const leave of [
    () => {},
    () => reload(page),
    async () => {
      await page.goBack();
      await expectRow(page, "empty", "empty", "empty", "empty");
      await tab(page, "Friends");
      await page.getByRole("link", { name: /Ann.* vs .*Play here/ }).click();
    },
  ]) {
    await leave();
    await heading(page, `Pass the device to ${bob}`);
    await expect(page.locator("main .peg")).toHaveCount(0);
    await expect(page.getByRole("main")).not.toContainText("green");
  }
  await expectNoOverflow(page);
  await crack(page, `I am ${bob}`, "bbww", "gory");
  await setCode(page, "rrrr");
  await crack(page, "I am Ann", "rrrr");
  await heading(page, "Ann wins the match");
  await totals(page, ["2", "1"]);
  await expect(page.locator("main b")).toHaveCount(0);
  await button(page, "Rematch").click();
  await heading(page, `${bob} sets a code`);
});

test("a whole match travels between two browsers, and no link rewinds it", async ({ page, friend }) => {
  const first = await sendFirstCode(page);
  expect(first.split("#")[1].length).toBeLessThan(50);
  await page.goto(first);
  await expect(page.getByRole("alert")).toContainText("your own link");
  await heading(page, "Waiting for Bob");

  await friend.goto(first);
  await button(friend, "I am Bob").click();
  await crack(friend, "Crack Ann's code", "bbww", "ooyy", "bbyr");
  await setCode(friend, "gory");
  const second = await share(friend);
  await friend.goto(first);
  await expect(friend.getByRole("alert")).toContainText("an old one");
  await heading(friend, "Waiting for Ann");

  await page.goto(second);
  await expect(rows(page)).toContainText(["blue, blue, white, white", "orange", "4 correct"]);
  await expectAccessible(page);
  await button(page, "Review").click();
  await heading(page, "How Bob did: 3 guesses");
  await expect(page.getByRole("group", { name: "Turn 3" })).toBeVisible();
  await button(page, "Show the figures").click();
  await expect(page.getByRole("img", { name: /Bob: 114, .*Master: \d/ })).toBeVisible();
  await expect(page.locator(".review")).toContainText("of Bob's 3 guesses");
  await expect(page.locator(".review")).not.toContainText(/\byour?\b(?! guess)/i);
  await page.goBack();
  await button(page, "Crack Bob's code").click();
  await guess(page, "bbww");
  await page.goto(second);
  await expect(page).toHaveURL(/#\/match\/no\d+$/);
  await expect(rows(page)).toHaveCount(1);
  await guess(page, "gory");
  await button(page, "Continue").click();
  await heading(page, "Ann wins the match");

  const last = await share(page);
  for (const link of [last, second, last]) {
    await friend.goto(link);
    await expect(friend).toHaveURL(/#\/match\/no\d+$/);
    await totals(friend, ["3", "2"]);
  }
  await open(friend, "#/stats");
  await expect(friend.getByText("1 lost")).toBeVisible();
  await friend.goto(last.slice(0, -4));
  await expect(friend.getByText("cut short")).toBeVisible();

  await friend.goto(last);
  for (const tab of [page, friend]) await button(tab, "Rematch").click();
  await heading(page, "Waiting for Bob");
  await setCode(friend, "wwww");
  await page.goto(await share(friend));
  await expect(button(page, "Crack Bob's code")).toBeVisible();
  await tab(page, "Friends");
  await expect(page.getByRole("link", { name: / vs / })).toContainText([/Your turn/, /wins the match/]);
});

test("one's own link asks who is playing in another browser, and takes the friend's reply", async ({
  page,
  friend,
}) => {
  const first = await sendFirstCode(page);
  await page.evaluate(() => localStorage.clear());
  await page.goto("about:blank");
  await page.goto(first);
  await heading(page, "Who is playing here?");
  await expectAccessible(page);
  await button(page, "I am Ann").click();
  await heading(page, "Waiting for Bob");

  await friend.goto(first);
  await button(friend, "I am Bob").click();
  await crack(friend, "Crack Ann's code", "bbyr");
  await setCode(friend, "gory");
  await page.goto(await share(friend));
  await expect(button(page, "Crack Bob's code")).toBeVisible();
});

test("a name of 16 emoji is whole, and an invisible one is refused", async ({ page }) => {
  await name(page, "🦊".repeat(16), "\u200B\u3164");
  await expect(page.getByRole("alert")).toContainText("something that can be seen");
  await page.getByRole("textbox").last().fill("Bob");
  await button(page, "Done").click();
  await expect(page.getByText("🦊".repeat(16))).toBeVisible();
});

test("a notice about a link ends with its screen, and comes once", async ({ page }) => {
  const link = await sendFirstCode(page);
  for (const _ of [1, 2]) {
    await page.goto(link);
    await expect(page).toHaveURL(/#\/match\/no\d+$/);
    await expect(page.getByRole("alert")).toHaveText([/your own link/]);
  }
  await page.getByRole("link", { name: "Play", exact: true }).click();
  await expect(button(page, "Check")).toBeVisible();
  await expect(page.getByRole("alert")).toHaveCount(0);
});
