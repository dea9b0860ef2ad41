import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import {
  Amount,
  Content,
  init,
  Kingdom,
  NEVER,
  NO_SLOT,
  saveHostData,
  saveInfo,
} from "sortie-core";
import { assertRefused } from "../support.js";

await init();

function hub(): Kingdom {
  const kingdom = new Kingdom(Content.builtin(), 7);
  kingdom.recruit(0, 0, { level: 5 });
  return kingdom;
}

/** Runs a program in a Node that has not loaded the module. */
function fresh(program: string): string {
  const imports = 'import * as sortie from "sortie-core"; import fs from "node:fs";';
  const wasm = 'const wasm = new URL(import.meta.resolve("sortie-core/sortie.wasm"));';
  const words = ["--expose-gc", "--input-type=module", "-e", imports + wasm + program];
  return execFileSync(process.execPath, words, { encoding: "utf8" }).trim();
}

test("init takes a URL, a path, bytes, a response or a module, and may follow a failure", () => {
  const bytes = "fs.readFileSync(wasm)";
  for (const source of [
    "wasm",
    "wasm.pathname",
    bytes,
    `new Response(${bytes})`,
    `new WebAssembly.Module(${bytes})`,
  ]) {
    const said = fresh(`
      try { sortie.Content.builtin(); } catch (error) { console.log(error.message); }
      await sortie.init(new Response("", { status: 404 })).catch((error) => console.log(error.message));
      await sortie.init(${source});
      const content = sortie.Content.builtin();
      await sortie.init("nowhere");
      console.log(content.dungeonAt(0).id);`);
    assert.match(said, /await init\(\).*\n.*cannot load sortie\.wasm.*status 404.*\nmeadow$/);
  }
});

test("a value that WebAssembly would bend is refused by name, and changes nothing", () => {
  const kingdom = hub();
  const before = kingdom.digest();
  assertRefused("out_of_range", () => kingdom.recall(0, 2 ** 32), "slot is 4294967296");
  assertRefused("out_of_range", () => kingdom.recall(0, 6), "slot is 6, but must be from 0 to 5");
  assertRefused(
    "out_of_range",
    () => kingdom.settle(1.5),
    "nowMs is 1.5, but must be a whole number",
  );
  assertRefused("out_of_range", () => kingdom.settle(Number.NaN), "nowMs is NaN");
  assertRefused("out_of_range", () => kingdom.settle(-1), "nowMs is -1");
  assertRefused(
    "out_of_range",
    () => kingdom.recruit(0, 1, { level: 61 }),
    "recruit.level is 61, but must be from 1 to 60",
  );
  assertRefused(
    "out_of_range",
    () => kingdom.content.dungeonAt(999),
    "index is 999, but must be from 0 to",
  );
  assertRefused("out_of_range", () => kingdom.reset(2n ** 64n), "seed");
  assertRefused("bad_text", () => kingdom.dispatch(0, 0, "meadow\0x"), "dungeon");
  assertRefused(
    "bad_text",
    () => kingdom.grant(0, [{ item: "x".repeat(40), count: 1 }]),
    "stacks[0].item",
  );
  assertRefused("unknown_dungeon", () => kingdom.dispatch(0, 0, "medow"), '"medow"');
  // @ts-expect-error: what plain JavaScript can pass.
  assert.throws(() => kingdom.setModifiers(0, 0, { goldpercent: 150 }), /no field "goldpercent"/);
  // @ts-expect-error: likewise.
  assert.throws(() => kingdom.setAdvance(0, 0, "false"), /on must be true or false/);
  // @ts-expect-error: likewise.
  assert.throws(() => kingdom.settle("5"), /nowMs must be a number, not string/);
  // @ts-expect-error: likewise.
  assert.throws(() => kingdom.load("SRTS"), /save must be a Uint8Array/);
  // @ts-expect-error: likewise.
  assertRefused("unknown_value", () => Amount.from(5).toString("short"), "suffix");
  assert.equal(kingdom.digest(), before);
});

test("outputs are plain values", () => {
  const kingdom = hub();
  kingdom.recruit(0, 1, { level: 1, tag: 2n ** 64n - 1n });
  kingdom.grant(0, [{ item: "boar_stew", count: 2 }]);
  assert.deepEqual([kingdom.snapshot(1).tag, kingdom.snapshot(1).status], [2n ** 64n - 1n, "idle"]);
  assert.deepEqual(kingdom.bag(), [{ item: "boar_stew", count: 2, slot: NO_SLOT }]);
  assert.equal(kingdom.forecast(0).killAtMs, NEVER);
  assert.equal(kingdom.trySnapshot(2), undefined);
  assert.deepEqual(kingdom.tryDispatch(0, 0, "meadow"), { ok: true, value: undefined });
  const spent = kingdom.trySpend(1);
  assert.equal(spent.ok || spent.error.code, "not_enough");
  const { report, stacks } = kingdom.settleItemized(3_600_000);
  assert.ok(report.total.drops > 0);
  assert.equal(
    stacks.reduce((sum, { count }) => sum + Number(count), 0),
    report.total.drops,
  );
});

test("amounts pass 1e308, and convert to and from break_infinity's form", () => {
  const vast = Amount.from({ mantissa: 2.5, exponent: 400 });
  assert.deepEqual([vast.mantissa, vast.exponent, `${vast}`], [2.5, 400, "2.5e400"]);
  assert.deepEqual(vast.multiply(4).add("1e401"), Amount.from(2n * 10n ** 401n));
  assert.deepEqual([new Amount("2.5e400"), new Amount(10n ** 18n)], [vast, Amount.parse("1e18")]);
  assert.notDeepEqual(vast, vast.percent(150));
  assert.deepEqual([vast.compare(5), vast.compare("3e400"), vast.ratio("5e400")], [1, -1, 0.5]);
  assert.deepEqual(Amount.from(JSON.parse(JSON.stringify(vast))), Amount.fromWord(vast.word));
  assert.throws(() => vast < Amount.max, /Use compare/);
  assert.ok(Amount.from(9) < Amount.from(10));
  assert.equal(Amount.from(10).grow(1.55, 1, "up").toNumber(), 16);
  assert.equal(Amount.from(1_700_500).toString("suffix", { rounding: "up" }), "1.71M");
  assert.equal(Amount.from(2 ** 53 - 1).subtract(1).word, 2n ** 53n - 2n);
  assert.equal(Amount.tryParse("lots"), undefined);
  assertRefused("out_of_range", () => vast.multiply(1.5), "1.5");
  assertRefused("amount_negative", () => Amount.from(-1));
  assertRefused("amount_negative", () => Amount.from(-1n));
});

test("kingdoms keep their state while the memory grows and is used again", () => {
  const content = Content.builtin();
  const data = new Uint8Array(2 ** 20).fill(7);
  const kept: Kingdom[] = [];
  for (let seed = 0; seed < 300; seed++) {
    kept.push(new Kingdom(content, seed));
    if (seed % 3 === 2) kept.splice((seed * 7) % kept.length, 1)[0].dispose();
    if (seed % 50 === 0) assert.deepEqual(saveHostData(hub().saveWith(data)), data);
  }
  assert.equal(new Set(kept.map((kingdom) => saveInfo(kingdom.save()).seed)).size, 200);
  {
    using kingdom = kept[0];
    kingdom.dispose();
  }
  assert.throws(() => kept[0].summary(), /disposed/);
});

test("storage is freed when it is disposed of, and when it is collected", () => {
  const grown = (free: string) =>
    Number(
      fresh(`
        const instantiate = WebAssembly.instantiate;
        let memory;
        WebAssembly.instantiate = (module) => instantiate(module).then((it) => ((memory = it.exports.memory), it));
        await sortie.init();
        const [content, held] = [sortie.Content.builtin(), []];
        for (let round = 0; round < 20; round++) {
          for (let seed = 0; seed < 20; seed++) held.push(new sortie.Kingdom(content, seed));
          ${free};
          gc();
          await new Promise((resolve) => setTimeout(resolve));
        }
        console.log(memory.buffer.byteLength, held.length);`).split(" ")[0],
    );
  const holding = grown("");
  assert.ok(grown("held.forEach((it) => it[Symbol.dispose]())") < holding / 3);
  assert.ok(grown("held.length = 0") < holding / 3);
});
