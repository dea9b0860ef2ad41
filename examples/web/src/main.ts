import { Content, init, SortieGame } from "sortie-core";
import { addAdvert } from "./advert.js";
import { addBattle } from "./battle.js";
import { HERO } from "./hero.js";
import { showTrouble } from "./page.js";
import { addPrestige } from "./prestige.js";
import { addSaves, startOrExplain } from "./saves.js";
import { addShop } from "./shop.js";
import { addTabs } from "./tabs.js";
import { addWelcome } from "./welcome.js";
import { reasonOf } from "./words.js";

async function play(): Promise<void> {
  const [pack] = await Promise.all([fetch("climber.pack"), init()]);
  if (!pack.ok) throw new Error(`The server answered ${pack.status} for climber.pack.`);
  const content = Content.open(await pack.arrayBuffer());
  const game = new SortieGame(content, "lantern-spire");
  const { session } = game;
  session.pollIntervalMs = 100;

  session.on("newGame", () => {
    session.kingdom.recruit(session.nowMs, HERO, { level: 1 });
    session.kingdom.setAdvance(session.nowMs, HERO, true);
    session.kingdom.dispatch(session.nowMs, HERO, content.dungeonAt(0).id);
  });
  session.on("polled", () => {
    // Gems are spent from the bag.
    if (session.kingdom.snapshot(HERO).sackItems > 0) session.kingdom.collect(session.nowMs, HERO);
    document.body.classList.add("has-game");
  });

  addTabs();
  for (const add of [addBattle, addShop, addPrestige, addAdvert, addWelcome]) add(session);
  addSaves(game);
  await startOrExplain(game);
}

play().catch((error: unknown) => showTrouble(`The game could not be loaded. ${reasonOf(error)}`));
