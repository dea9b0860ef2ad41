// Recipes that must pay exactly once, wherever the game is stopped.
import type { Session } from "sortie-core";
import type { Extras } from "./extras.js";

export async function deliverAChest(
  session: Session,
  extras: Extras,
  order: string,
  finishWithTheStore: (order: string) => void,
) {
  if (!extras.orders.includes(order)) {
    session.kingdom.grant(5000);
    extras.gems += 100;
    extras.orders.push(order);
  }
  await session.saveDurably(); // If this rejects, the order stays open.
  finishWithTheStore(order);
}

export function doubleIt(session: Session) {
  session.acknowledgeWelcome((night) => {
    session.kingdom.grant(night.report.total.gold, session.kingdom.peekItems());
  });
}

export function buyTwoHours(session: Session, extras: Extras, price: number): boolean {
  if (extras.gems < price) return false;
  session.kingdom.skip(session.nowMs, 2 * 3_600_000);
  extras.gems -= price;
  session.save();
  return true;
}
