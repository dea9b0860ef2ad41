import assert from "node:assert/strict";
import { test } from "node:test";
import { NEVER, saveInfo } from "sortie-core";
import { sendOffForTheNight } from "../cookbook/heroes.js";
import * as play from "../cookbook/play.js";
import { Device, Game, HOUR_MS, pack, SAVE } from "./game.js";

test("a first launch recruits once, and a refused save is left alone", async () => {
  const { hero } = await (await Game.open()).reopened(HOUR_MS);
  assert.ok(hero.kills > 0 && hero.quarry.dungeon === "meadow");

  const damaged = new Device();
  damaged.write(SAVE, Uint8Array.of(1, 2, 3));
  const game = await Game.open(pack("small"), damaged);
  assert.match(game.shown[0], /kingdom\.save/);
  assert.deepEqual([game.session.isLoaded, damaged.read(SAVE)?.length], [false, 3]);
});

test("a night is shown until it is closed", async () => {
  const first = await (await Game.open()).reopened(8 * HOUR_MS);
  first.session.save();
  const second = await first.reopened();
  const panel = `${second.hero.sackGold} gold, ${second.hero.level - 1} levels`;
  assert.deepEqual([first.shown, second.shown], [[panel], [panel]]);
  play.closeThePanel(second.session);
  assert.deepEqual((await second.reopened()).shown, []);
});

test("the last meal or the cap is notified", async () => {
  const game = await Game.open();
  assert.equal(play.whenToNotify(game.session), NEVER);
  game.kingdom.grant(0, [{ item: "bread", count: 500 }]);
  sendOffForTheNight(game.session, 0, 500);
  const inMs = play.whenToNotify(game.session) - game.device.timeMs;
  assert.equal((await game.reopened(inMs - 1)).hero.meals, 1);
  assert.equal((await game.reopened(1)).hero.meals, 0);

  const capped = await Game.open(pack("capped"));
  assert.equal(play.whenToNotify(capped.session), capped.device.timeMs + 12 * HOUR_MS);
});

test("there is a banner only during the event", async () => {
  const game = await Game.open();
  assert.equal(play.eventBanner(game.session), undefined);
  game.wait(24 * HOUR_MS);
  assert.deepEqual(play.eventBanner(game.session), {
    name: "Harvest Weekend",
    leftMs: 40 * HOUR_MS,
  });
});

test("a name falls back to the tables", async () => {
  const { session, hero } = await Game.open();
  const named = (id: string) => play.monsterName(session.content, id, new Map([["rat", "쥐"]]));
  assert.deepEqual([named(hero.quarry.monster), named("wolf")], ["쥐", "Wolf"]);
});

test("a clock that was set back earns nothing until it is repaired", async () => {
  const [game, pauses] = [await Game.open(), [] as number[]];
  play.holdTheClock(game.session, (untilMs) => pauses.push(untilMs));
  game.wait(240 * HOUR_MS);
  const [aheadMs, kills] = [game.device.timeMs, game.hero.kills];
  game.wait(-240 * HOUR_MS);
  game.wait(HOUR_MS);
  assert.deepEqual([pauses, game.hero.kills], [[aheadMs], kills]);
  play.repairTheClock(game.session);
  assert.equal(saveInfo(game.device.read(SAVE) as Uint8Array).clockMs, game.device.timeMs);
  game.wait(HOUR_MS);
  assert.ok(game.hero.kills > kills && game.session.holdsClock);
});
