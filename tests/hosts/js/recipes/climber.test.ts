import assert from "node:assert/strict";
import { test } from "node:test";
import { MOST_RANKS, type Session } from "sortie-core";
import * as climber from "../cookbook/climber.js";
import { Device, HOUR_MS, pack } from "./game.js";

/** Starts the climber from what the device has stored, as after a crash. */
function open(device = new Device()) {
  const session = device.session(pack("climber"));
  session.on("newGame", () => climber.formTheParty(session));
  session.start();
  const wait = (spanMs: number) => {
    device.timeMs += spanMs;
    session.poll();
  };
  return { device, session, kingdom: session.kingdom, wait };
}

const party = (session: Session) => session.kingdom.snapshot(0);

test("heroes and taps all hit the one monster", () => {
  const { session, kingdom, wait } = open();
  const alone = party(session).atk;
  kingdom.grantGold(session.nowMs, 0, 10_000);
  assert.ok(!climber.tap(session), "a tap landed in the pause");
  wait(500);
  assert.ok(climber.tap(session));
  assert.ok(party(session).quarry.hpLeft < party(session).quarry.maxHp);
  assert.ok(climber.buy(session, "pip", 1));
  const withOne = party(session).atk;
  assert.ok(climber.buy(session, "marla", 1) && alone < withOne && withOne < party(session).atk);
});

test("a shop hides what is locked, and sells what it shows", () => {
  const { session, kingdom } = open();
  const button = (id: string, ranks: number) =>
    climber.shopButtons(session, ranks).find((it) => it.id === id);
  const { price } = kingdom.offer(0, "pip", 10);
  kingdom.grantGold(session.nowMs, 0, price.subtract(1));
  assert.deepEqual([button("pip", 10)?.canPay, button("marla", 1)], [false, undefined]);
  assert.ok(!climber.buy(session, "pip", 10));
  kingdom.grantGold(session.nowMs, 0, 1);
  assert.ok(button("pip", MOST_RANKS)?.label.endsWith(` +10: ${price}`));
  assert.ok(button("pip", 10)?.canPay && climber.buy(session, "pip", 10));
  assert.ok(party(session).sackGold.equals(0) && button("marla", 1));
});

test("a welcome names the night's floors and ranks", () => {
  const { session, kingdom, wait } = open();
  const panels: string[] = [];
  climber.buyWhileAway(session, (text) => panels.push(text));
  wait(8 * HOUR_MS);
  assert.ok(panels[0].startsWith(`${party(session).quarry.topFloor - 1} floors, `));
  assert.ok(panels[0].includes(`Marla the Cook +${kingdom.offer(0, "marla", 1).rank},`));
});

test("an advert doubles gold for four hours, and outlasts a crash", () => {
  const first = open();
  const plain = first.kingdom.forecastSkip(0, HOUR_MS);
  assert.equal(climber.boostLeftMs(first.session), 0);
  climber.rewardTheAdvert(first.session);
  const { session, wait } = open(first.device);
  wait(HOUR_MS);
  assert.equal(climber.boostLeftMs(session), 3 * HOUR_MS);
  assert.ok(plain.kills > 0 && party(session).sackGold.equals(plain.gold.multiply(2)));
});

test("gems raise the cap", () => {
  const first = open();
  assert.equal(climber.raiseTheCap(first.session), 8 * HOUR_MS);
  first.kingdom.grant(0, [{ item: "gem", count: 2 }]);
  assert.equal(climber.raiseTheCap(first.session), 10 * HOUR_MS);
  const { kingdom, wait } = open(first.device);
  wait(24 * HOUR_MS);
  assert.equal(kingdom.peek().report.total.foughtMs, 10 * HOUR_MS);
});

test("a prestige starts again stronger", () => {
  const { device, session, wait } = open();
  const first = party(session).atk;
  assert.ok(!climber.startAgain(session));
  climber.buyWhileAway(session, () => {});
  for (let night = 0; night < 3; night++) wait(8 * HOUR_MS);
  assert.ok(climber.startAgain(session));
  const { prestiges, quarry, sackGold, atk } = party(open(device).session);
  assert.deepEqual([prestiges, quarry.floor, `${sackGold}`, atk.compare(first)], [1, 1, "0", 1]);
});
