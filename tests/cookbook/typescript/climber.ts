// Recipes for the tables of `sortie init --climber`.
import { MOST_RANKS, type Session } from "sortie-core";

const PARTY = 0;

export function formTheParty({ kingdom, nowMs }: Session) {
  kingdom.recruit(nowMs, PARTY, { level: 1 });
  kingdom.setAdvance(nowMs, PARTY, true);
  kingdom.dispatch(nowMs, PARTY, "spire");
}

export function tap({ kingdom, nowMs }: Session): boolean {
  return kingdom.tryStrike(nowMs, PARTY, kingdom.snapshot(PARTY).atk.percent(20, "up")).ok;
}

export function shopButtons({ kingdom, content }: Session, ranks: number) {
  return kingdom
    .offers(PARTY, ranks)
    .filter(({ refusal }) => refusal !== "locked" && refusal !== "max_rank")
    .map((offer) => {
      const { id, name } = content.upgrade(offer.upgrade);
      const price = offer.price.toString("suffix", { rounding: "up" });
      return { id, label: `${name} +${offer.ranks}: ${price}`, canPay: offer.canPay };
    });
}

export function buy({ kingdom, nowMs }: Session, upgrade: string, ranks: number): boolean {
  return kingdom.tryBuy(nowMs, PARTY, upgrade, ranks).ok;
}

export function buyWhileAway(session: Session, showPanel: (text: string) => void) {
  session.kingdom.setAutoBuyAll(session.nowMs, PARTY, true);
  session.on("welcomedBack", (night) => {
    const bought = session.kingdom
      .peekRanks()
      .map(({ upgrade, count }) => `${session.content.upgrade(upgrade).name} +${count}`);
    showPanel([`${night.report.total.floors} floors`, ...bought].join(", "));
  });
}

export function rewardTheAdvert(session: Session) {
  session.kingdom.feedFromHost(session.nowMs, PARTY, "advert_gold");
  session.save();
}

export function boostLeftMs({ kingdom, nowMs }: Session): number {
  return Math.max(0, kingdom.snapshot(PARTY).goldBuff.endsAtMs - nowMs);
}

export function raiseTheCap(session: Session): number {
  session.kingdom.collect(session.nowMs, PARTY);
  if (buy(session, "night_watch", 1)) session.save();
  return session.kingdom.snapshot(PARTY).offlineCapMs;
}

export function startAgain(session: Session): boolean {
  if (!session.kingdom.tryPrestige(session.nowMs, PARTY).ok) return false;
  buy(session, "legend", MOST_RANKS);
  session.save();
  return true;
}
