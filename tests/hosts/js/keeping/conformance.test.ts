import assert from "node:assert/strict";
import { test } from "node:test";
import { init } from "sortie-core";
import { fromCheckout } from "../support.js";
import { Host } from "./host.js";
import { Simulation } from "./simulation.js";

await init();

function simulate(step: string): string {
  const [, seed, lives] = step.split(" ").map(Number);
  const { loss, hash } = new Simulation(seed, lives);
  return loss ?? hash.toString(16).padStart(8, "0");
}

test("every case raises its events and leaves its files", async () => {
  const wrong = [];
  let host: Host | undefined;
  let steps = 0;
  for (const [at, line] of `${fromCheckout("tests/hosts/keeping/cases.txt")}`
    .split("\n")
    .entries()) {
    const [step, expected = ""] = line.split("=>").map((side) => side.trim());
    if (step.startsWith("case ")) host = new Host();
    else if (step === "only renaming") host = undefined;
    else if (host && step && step[0] !== "#" && step !== "only plain") {
      const actual = step.startsWith("simulate ") ? simulate(step) : await host.finish(step);
      if (actual !== expected) wrong.push(`cases.txt:${at + 1}: ${step} => ${actual}`);
      steps++;
    }
  }
  assert.deepEqual(wrong, []);
  assert.ok(steps > 500);
});

test("the simulation catches a storage that loses copies", () => {
  assert.match(new Simulation(1, 100, true).loss ?? "", /lost: /);
});
