import type { Content, Session } from "sortie-core";
import { HERO } from "./hero.js";
import { allow, ask, find, onPress, write } from "./page.js";
import { short } from "./words.js";

export function addPrestige(session: Session): void {
  const button = find("#prestige");
  write(
    "#prestige-hint",
    `From floor ${firstFloorOfRenown(session.content)}, each new boss adds to your renown. ` +
      "Begin again to claim it, and spend it on gifts that last.",
  );

  session.on("polled", () => {
    const { renown, unclaimedRenown } = session.kingdom.snapshot(HERO);
    const gems = session.kingdom.bag().find(({ item }) => item === "gem")?.count ?? 0;
    write("#treasures", `Renown ${short(renown)} · Gems ${short(gems)}`);
    const canClaim = !unclaimedRenown.equals(0);
    const claim = `Begin again for ${short(unclaimedRenown)} renown`;
    write("#prestige", canClaim ? claim : "No renown to claim yet");
    allow(button, canClaim);
  });

  onPress(button, async () => {
    const loss =
      "You lose your floors, gold, crew and skills. You keep renown, gems and their gifts.";
    if (!(await ask("Begin again from floor 1?", loss, "Begin again"))) return;
    session.kingdom.tryPrestige(session.nowMs, HERO);
    session.poll();
    session.save();
  });
}

function firstFloorOfRenown(content: Content): number {
  const { id, floors } = content.dungeonAt(0);
  let floor = 1;
  const pays = () => content.floorStages(id, floor).some(({ renown }) => !renown.equals(0));
  while (floor < floors && !pays()) floor++;
  return floor;
}
