import { Amount, BattleView, type Session, type Snapshot } from "sortie-core";
import { HERO } from "./hero.js";
import { find, onPress, write } from "./page.js";
import { showBlow, showClimb, showFloor, showLoot, showMonster } from "./scene.js";
import { short } from "./words.js";

export function addBattle(session: Session): void {
  const { content } = session;
  const view = new BattleView();
  view.dyingS = 0.3;
  /** What taps have shown already of the next hit frame's damage. */
  let tapped = Amount.zero;
  let shownMs = 0;

  view.onHit = (damage) => {
    const rest = damage.subtract(tapped);
    tapped = Amount.zero;
    if (!rest.equals(0)) showBlow(short(rest), "party");
  };

  onPress(find("#tap"), () => {
    // A tap is one more blow of the crew's.
    const { atk } = session.kingdom.snapshot(HERO);
    const struck = session.kingdom.tryStrike(session.nowMs, HERO, atk);
    if (!struck.ok) return;
    tapped = tapped.add(atk);
    showBlow(short(atk), "tap");
    if (struck.value.total.kills > 0) showLoot(short(struck.value.total.gold));
    session.poll();
  });

  onPress(find("#challenge"), () => {
    session.kingdom.tryChallenge(session.nowMs, HERO);
    find("#tap").focus();
    session.poll();
  });

  // After these, the monster on screen is gone without having been seen to die.
  for (const event of ["loaded", "welcomedBack", "timedOut"] as const) {
    session.on(event, () => view.observe(undefined));
  }
  session.on("floorsReached", showClimb);
  session.on("polled", ({ total }) => {
    const hero = session.kingdom.snapshot(HERO);
    view.animate((hero.clockMs - shownMs) / 1000);
    shownMs = hero.clockMs;
    view.observe(hero);
    if (total.kills > 0) showLoot(short(total.gold));
    write("#dungeon", content.dungeon(hero.quarry.dungeon).name);
    write("#floor", `Floor ${hero.quarry.floor}`);
    write("#atk", short(hero.atk));
    write("#gold", short(hero.sackGold));
    write(
      "#news",
      hero.record < content.info.maxRecord ? newsOf(hero) : "You have reached the top!",
    );
    write("#challenge", `Challenge floor\u00a0${hero.wall.floor}`);
    find("#challenge").hidden = !hero.wall.dungeon;
    showFloor(hero.quarry.floor);
    showQuarry();
  });

  function showQuarry(): void {
    const { quarry } = view;
    if (!quarry) return;
    const [isBoss, isDying] = [quarry.limitMs > 0, view.monsterPose === "fallen"];
    showMonster(quarry.monster, isBoss, isDying);
    write("#monster-name", content.monster(quarry.monster).name);
    write("#stage", isBoss ? "Boss" : `${quarry.offset + 1} of ${quarry.floorLength}`);
    write("#hp", `${short(isDying ? 0 : quarry.hpLeft)} / ${short(quarry.maxHp)}`);
    write("#time", `${(quarry.limitLeftMs / 1000).toFixed(1)} s`);
    find("#hp-gauge").style.scale = `${view.gauge} 1`;
    find("#time-gauge").style.scale = `${view.timeGauge} 1`;
    find("#timer").style.visibility = isBoss ? "visible" : "hidden";
  }
}

function newsOf(hero: Snapshot): string {
  if (hero.wall.dungeon) return `Out of time on floor ${hero.wall.floor}. Grow stronger, or tap!`;
  if (hero.quarry.limitMs > 0) return "Beat the boss before the time runs out!";
  return hero.bestRecord < 10 ? "Tap the monster to strike, and hire a crew." : "";
}
