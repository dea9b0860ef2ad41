import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { after, test } from "node:test";
import { init } from "sortie-core";
import { createServer } from "vite";
import { chromium, firefox, serve } from "../browsers.js";
import { fromCheckout } from "../support.js";
import { transcript } from "./scenario.js";

const smallGame = fromCheckout("tests/golden/small-game.pack");
const endlessGame = fromCheckout("tests/golden/endless-game.pack");
const golden = ["scenario", "scenario-growth", "scenario-endless"]
  .map((name) => fromCheckout(`tests/golden/${name}.txt`))
  .join("");
const site = await serve("runtimes", {
  "small-game.pack": smallGame,
  "endless-game.pack": endlessGame,
});
after(site.close);

const readme = readFileSync("node_modules/sortie-core/README.md", "utf8");
const [, firstProgram, , pageProgram] = readme.split(/^```.*\n/m);
const node = (...words: string[]) => execFileSync(process.execPath, words, { encoding: "utf8" });

test("Node prints the shared scenario", async () => {
  await init();
  assert.equal(transcript(smallGame, endlessGame), golden);
});

test("the README's first program prints a night's gold", () => {
  writeFileSync("night.mjs", firstProgram);
  assert.match(node("night.mjs"), /^A night's gold: [1-9]\d+, from [1-9]\d+ kills\n$/);
});

test("the quick starts climb in a night, and in real time", async () => {
  writeFileSync("content.pack", fromCheckout("examples/web/public/climber.pack"));
  for (const name of ["night.mjs", "climb.mjs"]) {
    writeFileSync(name, fromCheckout(`examples/quick-start/${name}`));
  }
  assert.match(node("night.mjs"), /^[1-9]\d+ floors climbed in a night\n$/);

  const game = spawn(process.execPath, ["climb.mjs"], { timeout: 60_000 });
  const [line] = await Promise.race([once(game.stdout, "data"), once(game, "close")]);
  game.kill();
  assert.match(String(line), /^Fighting on floor \d+\n/);
});

test("workerd prints the shared scenario", () => {
  const entry = node(
    "--conditions=workerd",
    "--input-type=module",
    "-e",
    'console.log(import.meta.resolve("sortie-core"))',
  );
  const dist = "node_modules/sortie-core/dist";
  const packaged = readdirSync(dist, { recursive: true, encoding: "utf8" });
  const module = (name: string, path: string) =>
    `(name = "${name}", ${path.endsWith(".wasm") ? "wasm" : "esModule"} = embed "${path}")`;
  // workerd has no node_modules, and takes a bare name for a file beside the importer.
  const modules = [
    module("worker.js", "runtimes/worker.js"),
    module("scenario.js", "runtimes/scenario.js"),
    module("sortie-core", `${dist}/${entry.trim().split("/dist/").at(-1)}`),
    ...packaged
      .filter((it) => /\.(js|wasm)$/.test(it) && !/^(node|files)\./.test(it))
      .map((it) => module(it, `${dist}/${it}`)),
  ];
  writeFileSync("small-game.pack", smallGame);
  writeFileSync("endless-game.pack", endlessGame);
  writeFileSync(
    "worker.capnp",
    `using Workerd = import "/workerd/workerd.capnp";
    const config :Workerd.Config = (services = [(name = "main", worker = (
      compatibilityDate = "2025-01-01", modules = [${modules}],
      bindings = [(name = "SMALL_GAME", data = embed "small-game.pack"),
        (name = "ENDLESS_GAME", data = embed "endless-game.pack")]))]);`,
  );
  const printed = node("node_modules/workerd/bin/workerd", "test", "worker.capnp");
  assert.equal(JSON.parse(printed), golden);
});

for (const launch of [chromium, firefox]) {
  test(`${launch.name} prints the shared scenario from a Vite build`, async (context) => {
    const browser = await launch();
    context.after(() => browser.close());
    const page = await browser.newPage();
    await page.goto(site.url);
    await page.waitForSelector("pre");
    assert.equal(await page.$eval("pre", (it) => it.textContent), golden);
  });
}

test("the README's page plays under Vite's development server", async (context) => {
  mkdirSync("readme", { recursive: true });
  writeFileSync("readme/index.html", '<body><script type="module" src="./main.js"></script>');
  writeFileSync("readme/main.js", pageProgram);
  const vite = await createServer({
    root: "readme",
    server: { host: "127.0.0.1", port: 0, fs: { allow: [process.cwd()] } },
  });
  await vite.listen();
  const browser = await chromium();
  context.after(() => browser.close().then(() => vite.close()));
  const page = await browser.newPage();
  await page.goto(vite.resolvedUrls?.local[0] as string);
  await page.waitForFunction(() => /^\d+ gold$/.test(document.body.textContent));
});
