import type { Session, Unseen } from "sortie-core";
import { HERO } from "./hero.js";
import { create, find, onPress, write } from "./page.js";
import { short, span } from "./words.js";

const NAMED_PURCHASES = 3;

export function addWelcome(session: Session): void {
  const dialog = find<HTMLDialogElement>("#welcome");

  onPress(find("#skip"), () => {
    const [{ kingdom }, nowMs] = [session, session.nowMs];
    const nightMs = kingdom.snapshot(HERO).offlineCapMs;
    const before = performance.now();
    kingdom.skip(nowMs, nightMs);
    const tookMs = performance.now() - before;
    // A page's timer may be as coarse as a millisecond.
    const took =
      tookMs < 0.05 ? "less time than this browser can measure" : `${tookMs.toFixed(1)} ms`;
    write("#settled", `Settling all of that took ${took}.`);
    session.poll();
  });

  session.on("welcomedBack", show);
  dialog.addEventListener("close", () => {
    write("#settled", "");
    session.acknowledgeWelcome();
  });

  function show({ awayMs, report: { total } }: Unseen): void {
    const restedMs = total.discarded.offlineCapMs;
    const rest = restedMs >= 60_000 ? ` The crew slept through ${span(restedMs)} of it.` : "";
    write("#away", `You were away for ${span(awayMs)}.${rest}`);
    const gains = {
      "New floors": total.floors,
      "Ranks bought": total.ranks,
      Gold: total.gold,
      Monsters: total.kills,
    };
    find("#gains").replaceChildren(
      ...Object.entries(gains).map(([name, amount]) => {
        const gain = create("div", "");
        gain.append(create("dt", name), create("dd", short(amount)));
        return gain;
      }),
    );
    write("#bought", purchases());
    write("#advice", advice(total.floors));
    if (!dialog.open) dialog.showModal();
  }

  function advice(newFloors: number): string {
    const { buysAll, unclaimedRenown } = session.kingdom.snapshot(HERO);
    if (!buysAll) return "Turn on auto-buy, and the crew will grow while you are away.";
    const isStuck = newFloors === 0 && !unclaimedRenown.equals(0);
    return isStuck ? "The climb has stalled. Begin again, under Renown, to go higher." : "";
  }

  function purchases(): string {
    const bought = session.kingdom.peekRanks().filter(({ count }) => count > 0);
    if (bought.length === 0) return "";
    const named = bought
      .toSorted((a, b) => b.count - a.count)
      .slice(0, NAMED_PURCHASES)
      .map(({ upgrade, count }) => `${session.content.upgrade(upgrade).name} +${count}`);
    const more = bought.length - named.length;
    return named.join(", ") + (more > 0 ? `, and ${more} more.` : ".");
  }
}
