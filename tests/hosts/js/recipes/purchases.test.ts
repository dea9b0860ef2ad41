import assert from "node:assert/strict";
import { test } from "node:test";
import { SaveError } from "sortie-core";
import { buyTwoHours, deliverAChest, doubleIt } from "../cookbook/purchases.js";
import { Game, HOUR_MS } from "./game.js";

test("a chest is delivered once, and finished only when saved", async (context) => {
  let game = await Game.open();
  const finished: string[] = [];
  const deliver = (order: string) =>
    deliverAChest(game.session, game.extras, order, (it) => finished.push(it));
  const fullDisk = context.mock.method(game.device, "write", () => {
    throw new Error("The disk is full.");
  });
  await assert.rejects(deliver("first"), SaveError);
  fullDisk.mock.restore();
  game = await game.reopened();
  assert.deepEqual([finished.length, game.gold, game.extras.gems], [0, 0, 0]);

  for (const order of ["first", "second", "first", "second"]) {
    await deliver(order);
    game = await game.reopened();
  }
  assert.deepEqual([finished.length, game.gold, game.extras.gems], [4, 10_000, 200]);
  game.session.startOver();
  assert.deepEqual([game.extras.orders, game.extras.gems], [[], 0]);
});

test("a night is doubled once", async () => {
  let game = await (await Game.open()).reopened(8 * HOUR_MS);
  for (let attempt = 0; attempt < 2; attempt++) {
    doubleIt(game.session);
    game = await game.reopened();
    assert.ok(game.gold > 0 && game.hero.sackGold.equals(game.gold));
    assert.equal(game.kingdom.summary().bagItems, game.hero.sackItems);
  }
});

test("a skip pays what was offered, and is welcomed", async () => {
  let game = await Game.open();
  assert.deepEqual([buyTwoHours(game.session, game.extras, 50), game.hero.kills], [false, 0]);
  game.extras.gems = 60;
  const offered = game.kingdom.forecastSkip(0, 2 * HOUR_MS);
  assert.ok(buyTwoHours(game.session, game.extras, 50));
  game = await game.reopened();
  assert.ok(offered.kills > 0 && game.hero.sackGold.equals(offered.gold));
  assert.equal(game.extras.gems, 10);
  assert.deepEqual(game.shown, [`${offered.gold} gold, ${offered.levels} levels`]);
});
