import { init } from "sortie-core";
import { transcript } from "./scenario.js";

async function print() {
  await Promise.all([init(), init()]);
  const pack = async (name: string) => (await fetch(`/${name}.pack`)).arrayBuffer();
  return transcript(await pack("small-game"), await pack("endless-game"));
}

print()
  .catch(String)
  .then((text) =>
    document.body.append(Object.assign(document.createElement("pre"), { textContent: text })),
  );
