import assert from "node:assert/strict";
import { test } from "node:test";
import { importHero } from "../cookbook/heroes.js";
import { crossTheUpdate, sendTheStrandedHome } from "../cookbook/updates.js";
import { Device, Game, HOUR_MS, pack } from "./game.js";

const [before, after] = [pack("small"), pack("richer")];
const openAcross = (device: Device, cutOverMs: number) =>
  Game.open(crossTheUpdate(device, device.timeMs, { before, after, cutOverMs }), device);

test("old tables pay up to the cut-over, and new ones after it", async () => {
  const device = new Device();
  const cutOverMs = device.timeMs + 4 * HOUR_MS;
  await openAcross(device, cutOverMs);
  const { kingdom } = await openAcross(device, cutOverMs);
  const [early, all] = [4, 8].map((hours) =>
    kingdom.forecastSkip(0, hours * HOUR_MS).gold.toNumber(),
  );
  device.timeMs += 8 * HOUR_MS;
  for (let start = 0; start < 2; start++) {
    const { hero, shown, session } = await openAcross(device, cutOverMs);
    assert.equal(hero.sackGold.toNumber(), early + 10 * (all - early));
    assert.ok(shown[0].startsWith(`${hero.sackGold} gold`));
    session.save();
  }
  device.timeMs = cutOverMs - 1;
  assert.equal((await openAcross(device, cutOverMs)).session.content, after);
});

test("a player who went on under old tables is paid nothing twice", async () => {
  const game = await (await Game.open()).reopened(72 * HOUR_MS);
  game.session.save();
  const { hero } = await openAcross(game.device, game.device.timeMs - 71 * HOUR_MS);
  assert.equal(`${hero.sackGold}`, `${game.hero.sackGold}`);
});

test("a warrior at a retired fair earns his absence at home", async () => {
  const { session, device } = await Game.open(pack("fair-as-side"));
  importHero(session, 1, { id: 101n, level: 10, reached: "mine" });
  session.kingdom.dispatch(session.nowMs, 1, "fair");
  session.save();
  device.timeMs += HOUR_MS;
  const { kingdom } = await Game.open(pack("fair-retired"), device, sendTheStrandedHome);
  // An hour is 120 kills of 30 seconds.
  assert.deepEqual([kingdom.killsOf(1, "rat"), kingdom.killsOf(1, "wolf")], [80, 40]);
});
