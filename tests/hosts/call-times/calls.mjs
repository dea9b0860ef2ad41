// Times what calls.c does, from the files that it left.
import { readFileSync } from "node:fs";
import { Content, init, Kingdom } from "sortie-core";

await init();
const kingdom = new Kingdom(Content.open(readFileSync("game.pack")), 7);
const upgrade = readFileSync("upgrade.txt", "utf8");
/** Keeps the optimiser from leaving a result unmade. */
export const results = [];

function time(call, from, calls) {
  const save = readFileSync(`${from}.save`);
  let least = Infinity;
  for (let batch = 0; batch < 1000; batch++) {
    kingdom.load(save);
    const began = performance.now();
    for (let at = 0; at < calls; at++) results[0] = call();
    least = Math.min(least, ((performance.now() - began) * 1000) / calls);
  }
  return least.toFixed(2);
}

const times = [
  time(() => kingdom.offers(0, 1), "morning", 20),
  time(() => kingdom.buy(0, 0, upgrade, 1), "morning", 20),
  time(() => kingdom.strike(0, 0, 1), "morning", 20),
  time(() => kingdom.snapshot(0), "morning", 20),
  time(() => kingdom.forecastWithin(0, 3_600_000), "morning", 5),
  time(() => kingdom.settle(8 * 3_600_000), "evening", 1),
];
console.log(`| JavaScript | ${times.join(" | ")} |`);
