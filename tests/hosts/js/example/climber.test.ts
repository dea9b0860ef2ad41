// Plays examples/web as a player does, by its buttons and its text. No test knows the tables' numbers.
import assert from "node:assert/strict";
import { mkdirSync, readFileSync } from "node:fs";
import { after, type TestContext, test } from "node:test";
import type { Browser, Page, Viewport } from "puppeteer-core";
import { Amount, Content, init, Kingdom, saveFromText, saveToText } from "sortie-core";
import { chromium, fillLocalStorage, newProfile, serve } from "../browsers.js";

const DESKTOP = { width: 1120, height: 630 };
const PHONE = { width: 375, height: 667, isMobile: true, hasTouch: true };
const HOUR_MS = 3_600_000;
/** The step gives this name to every row of `hostile.pack`. */
const HOSTILE = process.env.HOSTILE_NAME as string;
const PICTURES = `${process.env.PICTURES}`;

await init();
mkdirSync(PICTURES, { recursive: true });
const content = Content.open(readFileSync("climber/public/climber.pack"));
const site = await serve("climber", {});
const shared = await chromium();
after(() => Promise.all([shared.close(), site.close()]));

/** The page's clock moves only when the test says, so a slow machine plays the same game. */
function holdClock(): void {
  Date.now = () => 2e12 + Number(window.name);
}

async function visit(context: TestContext, viewport: Viewport, browser: Browser = shared) {
  const visitor = browser === shared ? await shared.createBrowserContext() : browser;
  const page = await visitor.newPage();
  const errors: unknown[] = [];
  page.on("pageerror", (error) => errors.push(error));
  context.after(async () => {
    await visitor.close();
    assert.deepEqual(errors, []);
  });
  page.setDefaultTimeout(60_000);
  await page.setViewport(viewport);
  await page.evaluateOnNewDocument(holdClock);
  return page;
}

async function open(page: Page): Promise<void> {
  await page.goto(site.url);
  await page.waitForSelector(".has-game");
}

const pass = (page: Page, ms: number) =>
  page.evaluate((span) => {
    window.name = String(Number(window.name) + span);
  }, ms);
const read = (page: Page, selector: string) => page.$eval(selector, (it) => it.textContent);
const floor = async (page: Page) => Number((await read(page, "#floor")).replace("Floor ", ""));
const choose = (page: Page, value: string) => page.click(`input[value="${value}"]`);

async function sees(page: Page, selector: string, pattern: RegExp): Promise<void> {
  const shows = (where: string, source: string) => {
    const element = document.querySelector(where);
    return element?.checkVisibility() && new RegExp(source).test(element.textContent);
  };
  await page.waitForFunction(shows, { polling: 20 }, selector, pattern.source).catch(async () => {
    assert.fail(`${selector} does not show ${pattern}: "${await read(page, selector)}"`);
  });
}

/** Presses a button, and says yes to its question. */
async function confirm(page: Page, button: string): Promise<void> {
  await page.click(button);
  await page.click("#yes");
}

/** Taps, a second apart, until the selector's text matches. */
async function tapUntil(page: Page, selector: string, pattern: RegExp): Promise<void> {
  const hasMatched = await page.evaluate(
    (where, source) => {
      for (let taps = 0; taps < 2000; taps++) {
        if (new RegExp(source).test(document.querySelector(where)?.textContent ?? "")) return true;
        window.name = String(Number(window.name) + 1000);
        document.querySelector<HTMLElement>("#tap")?.click();
      }
      return false;
    },
    selector,
    pattern.source,
  );
  assert.ok(hasMatched, `${selector} never showed ${pattern}`);
}

async function closeWelcome(page: Page): Promise<void> {
  await page.keyboard.press("Enter");
  await sees(page, "body:not(:has(#settled:not(:empty), [open]))", /./);
}

async function skipNight(page: Page): Promise<void> {
  await page.click("#skip");
  await sees(page, "#settled", /took (\d+\.\d ms|less time)/);
}

async function paste(page: Page, text: string): Promise<void> {
  await choose(page, "saves");
  await page.$eval("textarea", (area, pasted) => Object.assign(area, { value: pasted }).id, text);
  await confirm(page, "#import");
}

async function exported(page: Page): Promise<string> {
  await choose(page, "saves");
  await page.click("#export");
  await sees(page, "#save-result", /somewhere safe/);
  return page.$eval("textarea", (area) => area.value);
}

async function heroOf(page: Page) {
  const kingdom = new Kingdom(content, 0);
  kingdom.load(saveFromText(await exported(page)));
  return kingdom.snapshot(0);
}

/** Takes a picture, and checks that no number or control is cut off. */
async function look(page: Page, name: string): Promise<void> {
  await page.evaluate(() => {
    for (const it of document.getAnimations()) if (!(it instanceof CSSAnimation)) it.finish();
  });
  await page.screenshot({ path: `${PICTURES}/${name}.png` });
  const cut = await page.$$eval("button:not(#tap), dd, #floor, #hp, .tab, dialog", (elements) =>
    elements
      .filter((it) => it.checkVisibility())
      .filter(
        (it) => it.scrollWidth > it.clientWidth || it.getBoundingClientRect().right > innerWidth,
      )
      .map((it) => it.outerHTML),
  );
  assert.deepEqual(cut, []);
}

for (const [size, viewport] of Object.entries({ desktop: DESKTOP, phone: PHONE })) {
  test(`on a ${size}: a first boss, a night, a prestige and a reload`, async (context) => {
    const page = await visit(context, viewport);
    await open(page);
    await look(page, `${size}-1-start`);
    const unhurt = await read(page, "#hp");
    await pass(page, 600);
    await page.click("#tap");
    assert.notEqual(await read(page, "#hp"), unhurt);

    // Alone, he runs out of time.
    await tapUntil(page, "#stage", /Boss/);
    const bossFloor = await floor(page);
    await sees(page, "#time", /^\d+\.\d s$/);
    await pass(page, 45_000);
    await sees(page, "#challenge", new RegExp(`floor\\s${bossFloor}$`));
    assert.doesNotMatch(await read(page, "#stage"), /Boss/);
    await look(page, `${size}-2-wall`);

    await page.focus("#crew li button");
    await page.keyboard.press("Space");
    await sees(page, "#crew li .rank", /^Rank 1$/);
    await choose(page, "10");
    await sees(page, "#crew li .ranks", /×10$/);
    await choose(page, "most");
    const most = Number((await read(page, "#crew li .ranks")).split("×")[1]);
    await page.click("#crew li button");
    await sees(page, "#crew li .rank", new RegExp(`^Rank ${1 + most}$`));
    await page.click("#challenge");
    await sees(page, "#stage", /Boss/);
    await tapUntil(page, "#floor", new RegExp(` ${bossFloor + 1}$`));

    await page.click("#auto-buy");
    await confirm(page, "#advert");
    await sees(page, "#advert", /^Gold ×.*: \d/);
    await skipNight(page);
    await sees(page, "#gains", /^New floors[1-9].*Ranks bought[1-9]/);
    await sees(page, "#bought", / \+\d/);
    await look(page, `${size}-3-welcome`);
    await closeWelcome(page);
    await page.click("#challenge");
    await pass(page, 6000);
    await page.click("#tap");
    await look(page, `${size}-4-boss`);
    await choose(page, "skills");
    await look(page, `${size}-5-skills`);

    await choose(page, "renown");
    await confirm(page, "#prestige");
    await sees(page, "#floor", /^Floor 1$/);
    await page.click("#renown li button");
    await sees(page, "#renown li .rank", /^Rank [1-9]/);
    await look(page, `${size}-6-renown`);

    const before = await heroOf(page);
    assert.equal(before.prestiges, 1);
    await look(page, `${size}-7-save`);
    await open(page);
    assert.deepEqual(await heroOf(page), before);

    await pass(page, 3 * HOUR_MS);
    await open(page);
    await sees(page, "#away", /away for 3 h\./);
    assert.ok((await floor(page)) > bossFloor);
  });

  test(`on a ${size}: an imported game shows numbers past 1e308`, async (context) => {
    const page = await visit(context, viewport);
    await open(page);
    const mine = await exported(page);
    await paste(page, mine.slice(0, -20));
    await sees(page, "#save-result", /^Nothing has changed\. \w/);
    assert.equal(await exported(page), mine);

    await paste(page, `“${lateGame().replace(/.{60}/g, "$&\n ")}”`);
    await sees(page, "#save-result", /^Imported/);
    await choose(page, "crew");
    await sees(page, "#hp", /e\d+$/);
    for (const selector of ["#atk", "#gold"]) {
      assert.ok(Amount.parse(await read(page, selector)).exponent > 308, selector);
    }
    await look(page, `${size}-8-late`);
    await choose(page, "renown");
    await look(page, `${size}-9-late-renown`);
    await skipNight(page);
    await look(page, `${size}-10-late-welcome`);
    assert.doesNotMatch(await read(page, "body"), /Infinity|NaN|undefined/);
  });
}

/** The save of a player who was given a fortune every night, until his numbers outgrew a double. */
function lateGame(): string {
  const [kingdom, nowMs] = [new Kingdom(content, 7), 2e12];
  kingdom.recruit(nowMs, 0, { level: 1 });
  kingdom.setAdvance(nowMs, 0, true);
  kingdom.setAutoBuyAll(nowMs, 0, true);
  kingdom.dispatch(nowMs, 0, content.dungeonAt(0).id);
  for (let nights = 0; nights < 50; nights++) {
    kingdom.grantGold(nowMs, 0, "1e400");
    kingdom.skip(nowMs, 8 * HOUR_MS);
    if (kingdom.snapshot(0).atk.exponent > 320) break;
    kingdom.tryPrestige(nowMs, 0);
    kingdom.tryBuy(nowMs, 0, "legend", 0);
  }
  const purse = () => kingdom.snapshot(0).sackGold;
  while (!purse().equals(0)) kingdom.spendGold(nowMs, 0, purse());
  kingdom.skip(nowMs, HOUR_MS);
  kingdom.acknowledge(kingdom.peek().number);
  return saveToText(kingdom.save());
}

test("names from tables stay text", async (context) => {
  const page = await visit(context, PHONE);
  await page.setRequestInterception(true);
  page.on("request", (request) =>
    request.url().endsWith("climber.pack")
      ? request.respond({ body: readFileSync("hostile.pack") })
      : request.continue(),
  );
  await open(page);
  await page.click("#auto-buy");
  await page.click("#advert");
  await page.keyboard.press("Escape");
  await skipNight(page);
  const boosted = "#skills li .effect";
  for (const where of ["h1", "#monster-name", ".name", boosted, "#bought", "#question-title"]) {
    assert.ok((await read(page, where)).includes(HOSTILE), where);
  }
  assert.equal(await page.$("img"), null);
  assert.equal(await page.title(), "The Lantern Spire");
  await closeWelcome(page);
  await look(page, "phone-hostile");
});

test("full storage is told of until there is room, and the game can be exported", async (context) => {
  const page = await visit(context, PHONE);
  await open(page);
  await fillLocalStorage(page);
  await page.click("#auto-buy");
  await skipNight(page);
  await closeWelcome(page);
  await sees(page, "#trouble", /not being saved.*storage for this site is full/);
  assert.ok((await heroOf(page)).record > 0);
  await look(page, "phone-full");

  await page.evaluate(() => localStorage.removeItem("junk0"));
  await confirm(page, "#advert");
  await page.waitForSelector("#trouble", { hidden: true });
});

test("blocked storage is told of", async (context) => {
  const page = await visit(context, PHONE, await chromium(newProfile(), true));
  await page.goto(site.url);
  await sees(
    page,
    "#trouble",
    /cannot start\. Let this site keep data.*blocks this site's storage/,
  );
  await look(page, "phone-blocked");
});

test("a save that cannot be used is told of, and the player can start over", async (context) => {
  const page = await visit(context, PHONE);
  await page.evaluateOnNewDocument(() => {
    localStorage.setItem("sortie/lantern-spire/kingdom.save", "damaged");
  });
  await page.goto(site.url);
  await sees(page, "#trouble", /cannot start\. Import a save, or start over/);
  await look(page, "phone-damaged");
  await confirm(page, "#start-over");
  await sees(page, ".has-game #floor", /^Floor 1$/);
  await pass(page, 50_000);
  await sees(page, "#gold", /^[1-9]/);
});
