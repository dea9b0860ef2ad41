// Usage: node godot.mjs FOLDER
// Plays the Godot web exports FOLDER/quick_start and FOLDER/shop in Chromium.
import assert from "node:assert/strict";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { Browser } from "./tabs.mjs";

const folder = process.argv[2];
const types = { ".html": "text/html", ".js": "text/javascript", ".wasm": "application/wasm" };
const noEval = "script-src 'self' 'unsafe-inline' 'wasm-unsafe-eval'";

const server = createServer((request, response) => {
  const file = join(folder, new URL(request.url, "http://127.0.0.1").pathname);
  if (!existsSync(file)) return response.writeHead(404).end();
  const type = types[extname(file)] ?? "application/octet-stream";
  response.writeHead(200, { "Content-Type": type, "Content-Security-Policy": noEval });
  response.end(readFileSync(file));
});
await once(server.listen(0, "127.0.0.1"), "listening");
after(() => server.close());
const site = `http://127.0.0.1:${server.address().port}`;
const shop = `${site}/shop/index.html`;

/** A test with a profile of its own. `crash` kills the browser, and gives the one started after it. */
function visit(name, play) {
  test(name, async () => {
    const profile = mkdtempSync(join(folder, "profile-"));
    let browser = new Browser(profile);
    const crash = async () => {
      await browser.kill();
      browser = new Browser(profile);
      return browser;
    };
    try {
      await play(browser, crash);
      assert.deepEqual(
        browser.lines.filter((line) => line.includes("ERROR")),
        [],
      );
    } finally {
      await browser.kill();
    }
  });
}

async function started(tab) {
  return Number((await tab.hear(/^started with (\d+)/))[1]);
}

async function openShop(browser, options) {
  const tab = await browser.open(shop, options);
  return [tab, await started(tab)];
}

visit("the quick start collects an hour, and remembers that it did", async (browser) => {
  const tab = await browser.open(`${site}/quick_start/index.html`);
  await tab.hear(/^Collected [1-9]\d\d+ gold/);
  await tab.send("Page.reload");
  await tab.hear(/^Collected \d{1,2} gold/);
});

visit("a durable purchase outlasts a crash that localStorage does not", async (browser, crash) => {
  const [tab] = await openShop(browser);
  await tab.hear(/^persistent (true|false)/);
  await tab.evaluate("play('buy')");
  await tab.hear(/^durable at 100/);
  const prelude = "localStorage.clear()";
  assert.equal((await openShop(await crash(), { prelude }))[1], 100);
});

visit("a tab saves as it is hidden, and then leaves the game to the next", async (browser) => {
  const [first] = await openShop(browser);
  await first.evaluate("play('stop autosaving'); play('earn')");
  const [second, gold] = await openShop(browser);
  assert.deepEqual([await first.evaluate("document.hidden"), gold], [true, 1]);
  await second.evaluate("play('stop autosaving'); play('earn')");
  await first.send("Page.bringToFront");
  assert.equal(await started(first), 2);
  await first.evaluate("play('earn')");
  await first.send("Page.close");
  await second.send("Page.bringToFront");
  assert.equal(await started(second), 3);
});

visit("of two windows in sight, only the one with the lock plays", async (browser) => {
  const [first] = await openShop(browser);
  const [second] = await openShop(browser, { newWindow: true });
  await second.evaluate("play('buy')");
  await second.hear(/^durable at 100/);
  assert.equal(await first.evaluate("document.hidden"), false);
  assert.deepEqual(await first.listen(2000), []);
  await first.evaluate("dispatchEvent(new Event('focus'))");
  assert.equal(await started(first), 100);
  await first.evaluate("play('buy')");
  await first.hear(/^durable at 200/);
  assert.deepEqual(await second.listen(2000), []);
  await first.send("Page.close");
  assert.equal(await started(second), 200);
});

visit("a game moves as text", async (browser) => {
  const [tab] = await openShop(browser);
  await tab.evaluate("play('earn'); play('copy'); play('earn')");
  const [, text] = await tab.hear(/^text (.*)/);
  await tab.evaluate(`play('paste', '“${text}”\\n')`);
  assert.equal(await started(tab), 1);
});

visit("full and blocked storage are named, and lose nothing", async (browser) => {
  const [tab] = await openShop(browser);
  await tab.evaluate(`play('stop autosaving');
    for (let size = 1 << 22; size > 0; size >>= 1) {
      try { localStorage.filler = (localStorage.filler ?? '') + 'x'.repeat(size); } catch {}
    }
    play('buy')`);
  await tab.hear(/storage for this site is full/);
  await tab.send("Page.close");
  await sleep(500);
  const prelude = `Object.defineProperty(window, 'localStorage',
    { get() { throw new DOMException('', 'SecurityError'); } })`;
  await (await browser.open(shop, { prelude })).hear(/blocks storage/);
  assert.equal((await openShop(browser))[1], 0);
});
