import { Amount, type AmountLike, type Content, type Rounding, type Upgrade } from "sortie-core";

const [SECOND_MS, MINUTE_MS, HOUR_MS, DAY_MS] = [1000, 60_000, 3_600_000, 86_400_000];

/** Few players know the suffixes past trillions. */
export function short(value: AmountLike, rounding: Rounding = "down"): string {
  const amount = Amount.from(value);
  return amount.toString(amount.exponent < 15 ? "suffix" : "scientific", { rounding });
}

export function span(ms: number): string {
  const two = (large: number, largeName: string, small: number, smallName: string) => {
    const rest = Math.floor((ms % large) / small);
    return `${Math.floor(ms / large)} ${largeName}${rest ? ` ${rest} ${smallName}` : ""}`;
  };
  if (ms >= DAY_MS) return two(DAY_MS, "d", HOUR_MS, "h");
  if (ms >= HOUR_MS) return two(HOUR_MS, "h", MINUTE_MS, "min");
  return two(MINUTE_MS, "min", SECOND_MS, "s");
}

export function reasonOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** What its first rank does. */
export function effectOf(upgrade: Upgrade, content: Content): string {
  const effect = content.upgradeEffect(upgrade.id, 1);
  const by = { none: "", add: `+${effect}`, percent: `+${effect}%`, times: `×${effect}` };
  switch (upgrade.target) {
    case "upgrade":
      return `${content.upgrade(upgrade.boosts).name} ${by[upgrade.kind]}`;
    case "offline_cap_ms":
      return `Nights last ${span(effect)} longer`;
    case "crit_chance":
      return `Critical chance +${effect}%`;
    case "crit_damage":
      return `Critical damage +${effect}%`;
    case "atk":
      return `ATK ${by[upgrade.kind]}`;
    default:
      return `${upgrade.target.replace(/^./, (first) => first.toUpperCase())} ${by[upgrade.kind]}`;
  }
}
