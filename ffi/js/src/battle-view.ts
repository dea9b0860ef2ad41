import { Amount } from "./amount.js";
import type { Quarry, Snapshot } from "./generated/structs.js";

/** How to draw a warrior or a monster. One who is "fallen" waits to rise, or is dying. */
export type BattlePose = "absent" | "standing" | "fighting" | "fallen";

/** What a battle vignette shows for one warrior. It only watches, and decides nothing. */
export class BattleView {
  /** How long a slain monster stays on screen. */
  dyingS = 0.5;
  /** The time between hit frames. */
  hitS = 1;
  /** A hit frame, with the hp lost since the last one: a number to show. It never moves the gauge. */
  onHit: ((damage: Amount) => void) | undefined;

  #latest: Snapshot | undefined;
  #quarry: Quarry | undefined;
  #dyingLeftS = 0;
  #sinceHitS = 0;
  #unshownDamage = Amount.zero;

  /** The monster on screen. After a kill it is the dying one as last seen, and `gauge` is 0. */
  get quarry(): Quarry | undefined {
    return this.#quarry;
  }

  /** The hp of the monster on screen, from 0 to 1. */
  get gauge(): number {
    const quarry = this.#quarry;
    return quarry && !this.#isDying ? Amount.from(quarry.hpLeft).ratio(quarry.maxHp) : 0;
  }

  /** The warrior's health, from 0 to 1. */
  get healthGauge(): number {
    return this.#latest ? Amount.from(this.#latest.health).ratio(this.#latest.maxHealth) : 0;
  }

  /** What is left of the stage's time limit, from 0 to 1. It is 0 if there is none. */
  get timeGauge(): number {
    return this.#quarry?.limitMs ? this.#quarry.limitLeftMs / this.#quarry.limitMs : 0;
  }

  /** The whole seconds to show over a fallen warrior; 0 while he stands. */
  get risesInS(): number {
    return Math.ceil((this.#latest?.risesInMs ?? 0) / 1000);
  }

  /** How to draw the warrior. He stands during a pause. */
  get warriorPose(): BattlePose {
    const status = this.#latest?.status;
    if (!status) return "absent";
    if (status === "down") return "fallen";
    return this.#hasFight && this.#latest?.quarry.pauseLeftMs === 0 ? "fighting" : "standing";
  }

  /** How to draw the monster. It stands during a pause. There is none while the warrior is down or has no fight. */
  get monsterPose(): BattlePose {
    if (this.#isDying) return "fallen";
    return this.#hasFight ? this.warriorPose : "absent";
  }

  get #hasFight(): boolean {
    return ["patrolling", "retrying", "advancing"].includes(this.#latest?.status ?? "");
  }

  get #isDying(): boolean {
    return this.#dyingLeftS > 0;
  }

  /** Call with each poll's snapshot. Pass undefined for an empty slot, and before another warrior's. */
  observe(snapshot: Snapshot | undefined): void {
    const [before, shown] = [this.#latest, this.#quarry];
    const wasFacing = this.#hasFight && !this.#isDying;
    this.#latest = snapshot;
    if (!snapshot || !before || !shown || !continues(snapshot, before)) {
      this.#showLatest();
    } else if (wasFacing && hasSlain(snapshot, before)) {
      this.#dyingLeftS = Math.max(this.dyingS, Number.MIN_VALUE);
      this.#unshownDamage = this.#unshownDamage.add(shown.hpLeft);
      this.#hit();
    } else if (wasFacing && isSameFight(snapshot, before)) {
      const lost = Amount.from(shown.hpLeft).subtract(snapshot.quarry.hpLeft);
      [this.#unshownDamage, this.#quarry] = [this.#unshownDamage.add(lost), snapshot.quarry];
    } else if (!this.#isDying) {
      this.#showLatest();
    }
  }

  /** Call every frame, with the time since the last one. */
  animate(elapsedS: number): void {
    if (!(elapsedS > 0)) return;
    if (this.#isDying) {
      this.#dyingLeftS -= elapsedS;
      if (!this.#isDying) this.#showLatest();
      return;
    }
    this.#sinceHitS += elapsedS;
    if (this.#sinceHitS >= this.hitS && !this.#unshownDamage.equals(0)) this.#hit();
  }

  #hit(): void {
    const damage = this.#unshownDamage;
    [this.#sinceHitS, this.#unshownDamage] = [0, Amount.zero];
    this.onHit?.(damage);
  }

  #showLatest(): void {
    [this.#quarry, this.#unshownDamage] = [this.#latest?.quarry, Amount.zero];
    [this.#dyingLeftS, this.#sinceHitS] = [0, 0];
  }
}

/** False if the slot has changed hands, or its warrior has moved to another dungeon. */
function continues(snapshot: Snapshot, before: Snapshot): boolean {
  const isSame = snapshot.tag === before.tag && snapshot.quarry.dungeon === before.quarry.dungeon;
  return isSame && snapshot.kills >= before.kills && snapshot.falls >= before.falls;
}

/** Kills after a time-out are of other monsters. */
function hasSlain(snapshot: Snapshot, before: Snapshot): boolean {
  const hasTimedOut = before.quarry.limitMs > 0 && snapshot.timeouts > before.timeouts;
  return snapshot.kills > before.kills && !hasTimedOut;
}

function isSameFight(snapshot: Snapshot, before: Snapshot): boolean {
  const [here, there] = [snapshot.quarry, before.quarry];
  const hasStayed = here.floor === there.floor && here.offset === there.offset;
  return hasStayed && snapshot.falls === before.falls && snapshot.timeouts === before.timeouts;
}
