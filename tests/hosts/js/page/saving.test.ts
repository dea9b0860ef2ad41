import assert from "node:assert/strict";
import { once } from "node:events";
import { after, type TestContext, test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import type { Browser, BrowserContext, Page } from "puppeteer-core";
import { chromium, fillLocalStorage, newProfile, serve } from "../browsers.js";
import { fromCheckout } from "../support.js";

const KEY = "sortie/shop/kingdom.save";

const site = await serve("page", { "game.pack": fromCheckout("tests/golden/small-game.pack") });
const shared = await chromium();
after(() => Promise.all([shared.close(), site.close()]));

/** A visitor who has never played. */
async function visitor(context: TestContext): Promise<BrowserContext> {
  const fresh = await shared.createBrowserContext();
  context.after(() => fresh.close());
  return fresh;
}

async function load(page: Page): Promise<string> {
  await page.goto(site.url);
  await until(page, () => globalThis.shop);
  return page.evaluate(() => shop.started);
}

async function tab(browser: Browser | BrowserContext): Promise<Page> {
  const page = await browser.newPage();
  assert.equal(await load(page), "started");
  return page;
}

// A hidden tab has no frames to poll on.
const until = (page: Page, holds: () => unknown) => page.waitForFunction(holds, { polling: 20 });
const buy = (page: Page, good: string) => page.evaluate((it) => shop.buy(it), good);
const owned = (page: Page) => page.evaluate(() => shop.owned());
const stored = (page: Page) => page.evaluate((key) => localStorage.getItem(key), KEY);
const copies = (page: Page) => page.evaluate(() => shop.game.session.keptCopies().length);

test("a purchase that was reported as durable survives a kill a second later", async (context) => {
  const profile = newProfile();
  const doomed = await chromium(profile);
  context.after(() => doomed.close());
  const page = await tab(doomed);
  assert.equal(await buy(page, "axe"), "durable");
  await pause(1000);
  // The launcher made the browser the leader of its own process group.
  const launched = doomed.process() as NonNullable<ReturnType<Browser["process"]>>;
  process.kill(-(launched.pid as number), "SIGKILL");
  await once(launched, "exit");

  const revived = await chromium(profile);
  context.after(() => revived.close());
  assert.equal(await owned(await tab(revived)), "100 axe");
});

test("a localStorage that fell behind, or was damaged, is brought up to the durable save", async (context) => {
  const page = await tab(await visitor(context));
  const old = (await stored(page)) as string;
  for (const [at, left] of [old, "not Base64!"].entries()) {
    await buy(page, "a");
    await page.evaluate(
      (key, text) => {
        shop.game.stop();
        localStorage.clear();
        localStorage.setItem(key, text);
      },
      KEY,
      left,
    );
    assert.equal(await load(page), "started");
    assert.equal(await owned(page), ["100 a", "200 aa"][at]);
  }
});

test("what was never saved is saved as the page is left", async (context) => {
  const page = await tab(await visitor(context));
  await page.evaluate(() => {
    shop.game.session.autosaveIntervalMs = 0;
    shop.take("axe");
  });
  await load(page);
  assert.equal(await owned(page), "100 axe");
});

test("a hidden tab neither polls nor overwrites the one being played, and takes up its game", async (context) => {
  const browser = await visitor(context);
  const first = await tab(browser);
  await first.evaluate(() => shop.take("axe"));
  const second = await tab(browser);
  await until(first, () => document.hidden && shop.game.isPlayedElsewhere);
  await until(second, () => shop.owned() === "100 axe");
  const polls = await first.evaluate(() => shop.heard.polls);

  await second.evaluate(() => {
    shop.game.session.autosaveIntervalMs = 0;
  });
  assert.equal(await buy(second, "+bow"), "durable");
  const played = await stored(second);
  await first.evaluate(() => shop.game.session.update());
  await pause(1200);
  assert.equal(await first.evaluate(() => shop.heard.polls), polls);
  assert.equal(await stored(second), played);

  await first.bringToFront();
  await until(first, () => shop.owned() === "200 axe+bow" && !shop.game.isPlayedElsewhere);
  await until(second, () => shop.game.isPlayedElsewhere);
  assert.equal(await copies(first), 0);
});

test("a hidden tab's own code cannot save over the one being played", async (context) => {
  const browser = await visitor(context);
  const [first, second] = [await tab(browser), await tab(browser)];
  await until(first, () => shop.game.isPlayedElsewhere);
  assert.equal(await buy(second, "bow"), "durable");
  assert.match(
    await buy(first, "stale"),
    /^SaveError: .* The game is being played in another tab\.$/,
  );
  await first.close();
  await load(second);
  assert.equal(await owned(second), "100 bow");
});

test("a hidden tab that is the only one can save a payment", async (context) => {
  const browser = await visitor(context);
  const page = await tab(browser);
  await browser.newPage();
  await until(page, () => document.hidden);
  assert.equal(await buy(page, "axe"), "durable");
});

test("full storage is told of, and loses nothing", async (context) => {
  const page = await tab(await visitor(context));
  await buy(page, "axe");
  await fillLocalStorage(page);
  const bow = "+bow".repeat(50);
  assert.match(
    await buy(page, bow),
    /^SaveError: kingdom\.save\S* cannot be written\. The browser's storage for this site is full\.$/,
  );
  assert.match(await page.evaluate(() => shop.heard.troubles.join()), /is full/);
  assert.equal(await owned(page), `200 axe${bow}`);
  const text = await page.evaluate(() => shop.game.session.exportText());

  assert.equal(await load(page), "started");
  assert.equal(await owned(page), "100 axe");
  await page.evaluate((pasted) => {
    for (const key of Object.keys(localStorage))
      if (key.startsWith("junk")) localStorage.removeItem(key);
    shop.game.session.importText(`“${pasted.replace(/.{60}/g, "$&\r\n ")}”`);
  }, text);
  assert.equal(await owned(page), `200 axe${bow}`);
});

test("a purchase is not reported as durable while IndexedDB is full", async (context) => {
  const browser = await chromium();
  context.after(() => browser.close());
  const page = await browser.newPage();
  const { origin } = new URL(site.url);
  const devtools = await page.createCDPSession();
  await devtools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 100_000 });
  assert.equal(await load(page), "started");
  const noise = Buffer.from(crypto.getRandomValues(new Uint8Array(65_536))).toString("hex");
  assert.match(
    await buy(page, noise.repeat(3)),
    /might not outlast a crash\. The browser's storage for this site is full/,
  );
  await load(page);
  assert.equal(await owned(page), `100 ${noise.repeat(3)}`);
});

test("blocked storage is told of, and the save is there once it is allowed again", async (context) => {
  const profile = newProfile();
  const visit = async (
    isBlocked: boolean,
    look: (page: Page, started: string) => Promise<void>,
  ) => {
    const browser = await chromium(profile, isBlocked);
    context.after(() => browser.close());
    const page = await browser.newPage();
    await look(page, await load(page));
    await browser.close();
  };
  await visit(false, async (page) => assert.equal(await buy(page, "axe"), "durable"));
  await visit(true, async (page, started) => {
    assert.match(
      started,
      /^SaveError: kingdom\.save cannot be read\. The browser blocks this site's storage/,
    );
    assert.equal(await page.evaluate(() => shop.game.session.isLoaded), false);
  });
  await visit(false, async (page) => assert.equal(await owned(page), "100 axe"));
});

test("the host is told whether the browser will keep the data", async (context) => {
  const browser = await visitor(context);
  const page = await tab(browser);
  const told = () => page.evaluate(() => shop.game.isPersistent());
  assert.equal(await told(), false);
  await browser.overridePermissions(site.url, ["persistent-storage"]);
  await load(page);
  assert.equal(await told(), true);
});
