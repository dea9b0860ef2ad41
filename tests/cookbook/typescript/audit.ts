// Recipes for a server or a support desk that looks into a player's game.
import { type Content, Kingdom, WARRIORS } from "sortie-core";
import type { PlayLog } from "./play-log.js";

export function serverAgrees(
  content: Content,
  lastAccepted: Uint8Array,
  log: PlayLog["entries"],
  claimedDigest: bigint,
): boolean {
  using kingdom = new Kingdom(content, 0);
  kingdom.load(lastAccepted);
  for (const { atMs, collects } of log) {
    kingdom.settle(atMs);
    if (collects) kingdom.collect(atMs, 0);
  }
  return kingdom.digest() === claimedDigest;
}

export function allGoldIsAccountedFor(kingdom: Kingdom): boolean {
  let found = kingdom.summary().goldEarned;
  for (let slot = 0; slot < WARRIORS; slot++) {
    found = found.add(kingdom.trySnapshot(slot)?.sackGold ?? 0);
  }
  // If so, ledger().discarded says where the time went.
  return found.equals(kingdom.ledger().goldLooted);
}
