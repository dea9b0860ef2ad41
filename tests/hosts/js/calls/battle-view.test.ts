import assert from "node:assert/strict";
import { test } from "node:test";
import { Amount, BattleView, Content, init, Kingdom } from "sortie-core";
import { fromCheckout } from "../support.js";

await init();

test("a boss past 1e308 is paused for, damaged and timed out", () => {
  const kingdom = new Kingdom(Content.open(fromCheckout("tests/golden/endless-game.pack")), 7);
  let nowMs = 1000 * 3_600_000;
  kingdom.recruit(0, 0, { level: 1 });
  kingdom.setAdvance(0, 0, true);
  kingdom.dispatch(0, 0, "tower");
  kingdom.setAutoBuyAll(0, 0, true);
  kingdom.challenge(nowMs, 0);
  const [view, hits] = [new BattleView(), [] as Amount[]];
  view.onHit = (damage) => hits.push(damage);
  const after = (spanMs: number) => {
    nowMs += spanMs;
    kingdom.settle(nowMs);
    view.observe(kingdom.snapshot(0));
    view.animate(1);
    return `${view.warriorPose} ${view.monsterPose} ${view.timeGauge}`;
  };

  assert.equal(after(0), "standing standing 1");
  assert.equal(after(2000), "fighting fighting 0.5");
  const maxHp = view.quarry?.maxHp ?? Amount.zero;
  assert.ok(maxHp.exponent > 308 && view.gauge > 0.5 && view.gauge < 0.99);
  assert.ok(Math.abs(hits[0].ratio(maxHp) + view.gauge - 1) < 1e-9);
  assert.equal(after(1500), "standing standing 0");
  assert.deepEqual([hits.length, view.gauge], [1, 1]);

  kingdom.challenge(nowMs, 0);
  assert.equal(after(2000), "fighting fighting 0.5");
  kingdom.settle(nowMs + 60_000);
  view.observe(kingdom.snapshot(0));
  assert.notEqual(view.monsterPose, "fallen", "the kills after his time-out did not slay it");
});
