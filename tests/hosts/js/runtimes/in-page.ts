import { init } from "sortie-core";
import { transcript } from "./scenario.js";

async function print() {
  await Promise.all([init(), init()]);
  return transcript(await (await fetch("/small-game.pack")).arrayBuffer());
}

print()
  .catch(String)
  .then((text) =>
    document.body.append(Object.assign(document.createElement("pre"), { textContent: text })),
  );
