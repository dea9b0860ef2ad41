import type { Session } from "sortie-core";
import { HERO } from "./hero.js";
import { ask, find, onPress, write } from "./page.js";
import { span } from "./words.js";

export function addAdvert(session: Session): void {
  const boost = session.content.item("advert_gold");
  const effect = `Gold ×${boost.amount / 100}`;

  session.on("polled", () => {
    const { goldBuff, clockMs } = session.kingdom.snapshot(HERO);
    const leftMs = goldBuff.endsAtMs - clockMs;
    write("#advert", leftMs > 0 ? `${effect}: ${span(leftMs)}` : `Advert: ${effect}`);
    find("#advert").classList.toggle("lit", leftMs > 0);
  });

  onPress(find("#advert"), async () => {
    const offer = `${effect} for ${span(boost.durationMs)}. A real game would show an advert first.`;
    if (!(await ask(boost.name, offer, "Light it"))) return;
    session.kingdom.feedFromHost(session.nowMs, HERO, boost.id);
    session.poll();
    session.save();
  });
}
