// Usage: node bench.js NATIVE
// Times the package beside native.c, on the starter game, and weighs its module. Each time is the
// fastest of many, and the two take turns, so that a busy machine slows both.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { Content, init, Kingdom, WARRIORS } from "sortie-core";
import { fromCheckout } from "../support.js";

const [NIGHT_MS, POLL_MS, POLLS, TRIES, TURNS] = [8 * 3_600_000, 250, 1000, 100, 4];
const MAX_GZIPPED_KB = 280;

await init();
const pack = fromCheckout("examples/godot/starter.pack");
const kingdom = new Kingdom(Content.open(pack), 7);
for (let slot = 0; slot < WARRIORS; slot++) {
  kingdom.recruit(0, slot, { level: 1 });
  kingdom.setAdvance(0, slot, true);
  kingdom.dispatch(0, slot, kingdom.content.dungeonAt(0).id);
}
const save = kingdom.save();
writeFileSync("bench.pack", pack);
writeFileSync("bench.save", save);

const night = { name: "A night", limit: 3.5, ours: Infinity, native: Infinity };
const poll = { name: "A poll with its snapshot", limit: 8, ours: Infinity, native: Infinity };
/** Keeps the optimiser from leaving a result unmade. */
export const results: unknown[] = [];

const isOver = ({ ours, native, limit }: typeof night) => ours > limit * native;

// More turns only bring both sides nearer to their true times.
for (let turn = 0; turn < TURNS || (turn < 10 * TURNS && [night, poll].some(isOver)); turn++) {
  for (let tried = 0; tried < TRIES; tried++) {
    kingdom.load(save);
    const evening = performance.now();
    results[0] = kingdom.settle(NIGHT_MS);
    const morning = performance.now();
    for (let count = 1; count <= POLLS; count++) {
      results[0] = kingdom.settle(NIGHT_MS + count * POLL_MS);
      results[1] = kingdom.snapshot(0);
    }
    poll.ours = Math.min(poll.ours, ((performance.now() - morning) * 1e6) / POLLS);
    night.ours = Math.min(night.ours, (morning - evening) * 1e6);
  }
  const printed = execFileSync(process.argv[2], ["bench.pack", "bench.save"], { encoding: "utf8" });
  const [nightNs, pollNs, digest] = printed.split(" ");
  assert.equal(BigInt(digest), kingdom.digest(), "the two did not play the same game");
  night.native = Math.min(night.native, Number(nightNs));
  poll.native = Math.min(poll.native, Number(pollNs));
}

const micros = (ns: number) => `${(ns / 1000).toFixed(2)} µs`;
for (const { name, ours, native, limit } of [night, poll]) {
  const ratio = ours / native;
  console.log(
    `${name}: ${micros(ours)}, ${ratio.toFixed(1)} times the native ${micros(native)} (limit ${limit})`,
  );
}
if ([night, poll].some(isOver)) process.exitCode = 1;

const module = readFileSync(new URL(import.meta.resolve("sortie-core/sortie.wasm")));
const [plain, gzipped, brotli] = [
  module,
  gzipSync(module, { level: 9 }),
  brotliCompressSync(module),
].map(({ length }) => Math.round(length / 1024));
console.log(
  `The module: ${plain} KB, ${gzipped} gzipped (limit ${MAX_GZIPPED_KB}), ${brotli} with Brotli`,
);
if (gzipped > MAX_GZIPPED_KB) process.exitCode = 1;
