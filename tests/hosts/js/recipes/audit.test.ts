import assert from "node:assert/strict";
import { test } from "node:test";
import { allGoldIsAccountedFor, serverAgrees } from "../cookbook/audit.js";
import { PlayLog } from "../cookbook/play-log.js";
import { Device, Game, HOUR_MS, pack } from "./game.js";

for (const name of ["one-fall", "capped"]) {
  test(`a server agrees with an honest client: ${name}`, async () => {
    const log = new PlayLog();
    const game = await Game.open(pack(name), new Device(), (session) => log.logPolls(session));
    const { session, kingdom } = game;
    const accepted = session.export();
    const agrees = () => serverAgrees(session.content, accepted, log.entries, kingdom.digest());

    // As one settlement, these 13 hours would pass either cap. The day that follows does.
    for (let poll = 0; poll < 13 * 120; poll++) game.wait(30_000);
    assert.ok(game.hero.falls > 3 && log.entries.length < 13 * 60);
    game.device.timeMs += 24 * HOUR_MS;
    log.collect(session);
    const { fallCapMs, offlineCapMs } = kingdom.ledger().discarded;
    assert.ok(fallCapMs + offlineCapMs > 0 && game.gold > 0 && agrees());
    kingdom.grant(1);
    assert.ok(!agrees());
  });
}

test("loot is in the wallet or a sack", async () => {
  const game = await (await Game.open()).reopened(HOUR_MS);
  game.kingdom.collect(game.session.nowMs, 0);
  game.wait(HOUR_MS);
  assert.ok(game.gold > 0 && !game.hero.sackGold.equals(0) && allGoldIsAccountedFor(game.kingdom));
});
