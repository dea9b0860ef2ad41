import { MOST_RANKS, type Offer, type Session, type Snapshot, type Upgrade } from "sortie-core";
import { drawSprite } from "./art.js";
import { HERO } from "./hero.js";
import { allow, find, onPress, write } from "./page.js";
import { showParty } from "./scene.js";
import { markTab } from "./tabs.js";
import { effectOf, short } from "./words.js";

const SHELVES = ["crew", "skills", "renown"] as const;

function shelfOf({ currency, target, kind }: Upgrade): (typeof SHELVES)[number] {
  if (currency !== "gold") return "renown";
  return target === "atk" && kind === "add" ? "crew" : "skills";
}

function wantedRanks(): number {
  const { value } = find<HTMLInputElement>("[name=ranks]:checked");
  return value === "most" ? MOST_RANKS : Number(value);
}

export function addShop(session: Session): void {
  const { content } = session;
  const rows = content.upgrades().map(addRow);
  const autoBuy = find<HTMLInputElement>("#auto-buy");

  autoBuy.addEventListener("click", () => {
    session.kingdom.setAutoBuyAll(session.nowMs, HERO, autoBuy.checked);
    session.poll();
  });
  find("#orders").addEventListener("change", show);
  session.on("polled", show);

  function addRow(upgrade: Upgrade) {
    const template = find<HTMLTemplateElement>("#offer").content;
    const row = find("li", document.importNode(template, true));
    const shelf = shelfOf(upgrade);
    row.dataset.upgrade = upgrade.id;
    row.dataset.currency = upgrade.currency;
    write(".name", upgrade.name, row);
    drawSprite(find("use", row), upgrade.id, upgrade.after, upgrade.currency, "hero");
    onPress(find("button", row), () => {
      const { ranks } = session.kingdom.offer(HERO, upgrade.id, wantedRanks());
      session.kingdom.tryBuy(session.nowMs, HERO, upgrade.id, ranks);
      session.poll();
    });
    find(`#${shelf} ul`).append(row);
    return { upgrade, row, shelf };
  }

  function show(): void {
    const hero = session.kingdom.snapshot(HERO);
    const offers = session.kingdom.offers(HERO, wantedRanks());
    const stock = rows.map((row, at) => ({ ...row, offer: offers[at] as Offer }));
    const owned = stock.filter(({ offer }) => offer.rank > 0);
    for (const { upgrade, row, offer } of stock) {
      // What is locked shows once the upgrade that leads to it is owned.
      const isNear = owned.some((it) => it.upgrade.id === upgrade.after);
      row.hidden = offer.refusal === "locked" && !isNear;
      if (!row.hidden) showOffer(row, upgrade, offer, hero);
    }
    for (const name of SHELVES) {
      const canBuy = stock.some(({ shelf, offer }) => shelf === name && offer.refusal === "ok");
      markTab(name, canBuy || (name === "renown" && hero.unclaimedRenown.compare(0) > 0));
    }
    autoBuy.checked = hero.buysAll;
    showParty(owned.filter(({ shelf }) => shelf === "crew").map(({ upgrade }) => upgrade.id));
  }

  function showOffer(row: HTMLElement, upgrade: Upgrade, offer: Offer, hero: Snapshot): void {
    const [button, isDone] = [find("button", row), offer.refusal === "max_rank"];
    const verb = upgrade.maxRank > 1 ? `Buy ×${offer.ranks}` : "Learn";
    const done = upgrade.maxRank > 1 ? "Top rank" : "Learned";
    row.dataset.refusal = offer.refusal;
    write(".rank", upgrade.maxRank > 1 && offer.rank > 0 ? `Rank ${offer.rank}` : "", row);
    write(".effect", describe(upgrade, offer, hero), row);
    write(".ranks", isDone ? done : verb, row);
    write(".price", isDone ? "" : short(offer.price, "up"), row);
    button.setAttribute("aria-label", `${upgrade.name}: ${button.textContent}`);
    allow(button, offer.refusal === "ok");
  }

  function describe(upgrade: Upgrade, offer: Offer, hero: Snapshot): string {
    if (offer.refusal === "locked") {
      return `Needs ${content.upgrade(upgrade.after).name} at rank ${upgrade.afterRank}`;
    }
    if (shelfOf(upgrade) !== "crew") {
      return effectOf(upgrade, content) + (upgrade.maxRank > 1 ? " a rank" : "");
    }
    const gain = offer.atk.subtract(hero.atk);
    return gain.equals(0) ? "" : `ATK +${short(gain)}`;
  }
}
