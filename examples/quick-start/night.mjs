import { readFileSync } from "node:fs";
import { Content, init, Kingdom } from "sortie-core";

await init();
const game = new Kingdom(Content.open(readFileSync("content.pack")), 7n); // 7 seeds the loot.
const [now, slot] = [Date.now(), 0];
game.recruit(now, slot, { level: 1 });
game.dispatch(now, slot, "spire");
game.setAdvance(now, slot, true);
game.setAutoBuyAll(now, slot, true);
console.log(`${game.settle(now + 8 * 3_600_000).total.floors} floors climbed in a night`);
