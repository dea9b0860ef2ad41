import { readFileSync } from "node:fs";
import { Content, init, Session } from "sortie-core";
import { FileStorage } from "sortie-core/files";

await init();
const game = new Session(Content.open(readFileSync("content.pack")), new FileStorage("saves"));
game.on("newGame", () => {
  game.kingdom.recruit(game.nowMs, 0, { level: 1 });
  game.kingdom.dispatch(game.nowMs, 0, "spire");
  game.kingdom.setAdvance(game.nowMs, 0, true);
  game.kingdom.setAutoBuyAll(game.nowMs, 0, true);
});
game.on("killed", () => console.log(`Fighting on floor ${game.kingdom.snapshot(0).quarry.floor}`));
game.start();
setInterval(() => game.update(), 250);
