import { init } from "sortie-core";
import { transcript } from "./scenario.js";

export default {
  // `workerd test` calls this, and listens on nothing.
  async test(_: unknown, bindings: { SMALL_GAME: ArrayBuffer; ENDLESS_GAME: ArrayBuffer }) {
    await init();
    console.log(JSON.stringify(transcript(bindings.SMALL_GAME, bindings.ENDLESS_GAME)));
  },
};
