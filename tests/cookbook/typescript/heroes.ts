// Recipes that grow, swap and import warriors.
import { type AmountLike, type Session, WARRIORS } from "sortie-core";
import type { Extras } from "./extras.js";

export function sendOffForTheNight({ kingdom, nowMs }: Session, slot: number, meals: number) {
  kingdom.setAdvance(nowMs, slot, true);
  return kingdom.tryProvision(nowMs, slot, "bread", meals).ok;
}

export function xpBar({ kingdom }: Session, slot: number): number {
  const { xp, xpToNext } = kingdom.snapshot(slot);
  return xpToNext > 0 ? xp / xpToNext : 1;
}

export function wearArmour({ kingdom, nowMs }: Session, slot: number, percentBlocked: number) {
  const damagePercent = Math.max(1, 100 - percentBlocked); // 0 would mean the default of 100.
  kingdom.setModifiers(nowMs, slot, { ...kingdom.snapshot(slot).modifiers, damagePercent });
}

export function levelUp({ kingdom, content, nowMs }: Session, slot: number, price: AmountLike) {
  const { level } = kingdom.snapshot(slot);
  if (level === content.info.maxLevel || !kingdom.trySpend(price).ok) return false;
  kingdom.setLevel(nowMs, slot, level + 1);
  return true;
}

export function prestige(session: Session, rank: number) {
  const { kingdom, nowMs } = session;
  const bonus = { atkPercent: 100 + 50 * rank, goldPercent: 100 + 100 * rank };
  for (let slot = 0; slot < WARRIORS; slot++) {
    const hero = kingdom.trySnapshot(slot);
    if (!hero) continue;
    kingdom.collect(nowMs, slot);
    kingdom.dismiss(nowMs, slot);
    kingdom.recruit(nowMs, slot, { level: 1, tag: hero.tag });
    kingdom.setModifiers(nowMs, slot, bonus);
  }
  kingdom.spend(kingdom.summary().gold);
  session.save();
}

export function sendToTheBench(session: Session, extras: Extras, slot: number) {
  const { kingdom, nowMs } = session;
  kingdom.collect(nowMs, slot);
  extras.bench.push([...kingdom.bench(nowMs, slot)]);
  session.save();
}

export function callUp(session: Session, extras: Extras, seat: number, slot: number) {
  session.kingdom.unbench(session.nowMs, slot, Uint8Array.from(extras.bench[seat]));
  extras.bench.splice(seat, 1);
  session.save();
}

export function importHero(
  { kingdom, content, nowMs }: Session,
  slot: number,
  hero: { id: bigint; level: number; reached: string },
) {
  const record = content.dungeon(hero.reached).firstRecord;
  kingdom.recruit(nowMs, slot, { level: hero.level, record, tag: hero.id });
  kingdom.grant(900, [{ item: "bread", count: 4 }]);
}
