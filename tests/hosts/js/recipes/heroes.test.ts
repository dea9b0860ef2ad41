import assert from "node:assert/strict";
import { test } from "node:test";
import * as heroes from "../cookbook/heroes.js";
import { assertRefused } from "../support.js";
import { Game, HOUR_MS } from "./game.js";

test("a warrior eats and moves on overnight", async () => {
  const game = await Game.open();
  const { session, kingdom } = game;
  kingdom.grantXp(session.nowMs, 0, 10);
  assert.equal(heroes.xpBar(session, 0), 0.25);
  kingdom.grant(0, [{ item: "bread", count: 500 }]);
  assert.ok(!heroes.sendOffForTheNight(session, 0, 501));
  assert.ok(heroes.sendOffForTheNight(session, 0, 500));
  game.wait(HOUR_MS);
  assert.ok(game.hero.meals < 500 && game.hero.level > 3 && game.hero.quarry.dungeon !== "meadow");
  kingdom.setLevel(session.nowMs, 0, 10);
  assert.equal(heroes.xpBar(session, 0), 1);
});

test("armour blocks its share, and keeps other modifiers", async () => {
  const wounds = async (percentBlocked: number) => {
    const game = await Game.open();
    game.kingdom.setModifiers(game.session.nowMs, 0, { goldPercent: 300 });
    heroes.wearArmour(game.session, 0, percentBlocked);
    game.wait(20_000);
    assert.equal(game.hero.modifiers.goldPercent, 300);
    return game.hero.maxHealth.subtract(game.hero.health).toNumber();
  };
  assert.equal(await wounds(50), Math.floor((await wounds(0)) / 2));
  assert.ok((await wounds(100)) < (await wounds(50)));
});

test("a level is paid for only if it is gained", async () => {
  const game = await Game.open();
  const { session, kingdom } = game;
  assert.ok(!heroes.levelUp(session, 0, 10));
  kingdom.grant(25);
  assert.deepEqual([heroes.levelUp(session, 0, 10), game.hero.level], [true, 2]);
  kingdom.setLevel(session.nowMs, 0, 10);
  assert.deepEqual([heroes.levelUp(session, 0, 10), game.gold], [false, 15]);
});

test("a prestige keeps only tags and the bag", async () => {
  let game = await Game.open();
  heroes.importHero(game.session, 4, { id: 104n, level: 6, reached: "mine" });
  game.wait(HOUR_MS);
  heroes.prestige(game.session, 2);
  game = await game.reopened();
  const { level, record, atk, modifiers, tag } = game.kingdom.snapshot(4);
  assert.deepEqual([level, record, `${atk}`, modifiers.goldPercent, tag], [1, 0, "20", 300, 104n]);
  assert.ok(game.hero.level === 1 && game.gold === 0 && game.kingdom.summary().bagItems > 4);
});

test("a hero is in a slot or on the bench, and never both", async () => {
  let game = await (await Game.open()).reopened(HOUR_MS);
  const before = game.hero;
  heroes.sendToTheBench(game.session, game.extras, 0);
  game = await game.reopened();
  assert.deepEqual([game.kingdom.trySnapshot(0), game.extras.bench.length], [undefined, 1]);
  assert.equal(game.gold, before.sackGold.toNumber());
  heroes.callUp(game.session, game.extras, 0, 4);
  game = await game.reopened();
  assert.deepEqual([game.kingdom.snapshot(4).kills, game.extras.bench], [before.kills, []]);
});

test("an imported hero reaches his dungeon and no further", async () => {
  const { session, kingdom } = await Game.open();
  const id = 2n ** 64n - 1n;
  heroes.importHero(session, 4, { id, level: 10, reached: "mine" });
  const { gold, bagItems } = kingdom.summary();
  assert.deepEqual([kingdom.snapshot(4).tag, `${gold}`, bagItems], [id, "900", 4]);
  kingdom.dispatch(session.nowMs, 4, "mine");
  assertRefused("unreached", () => kingdom.dispatch(session.nowMs, 4, "keep"));
});
