// The game's own data in the kingdom's save.
import type { Session } from "sortie-core";

export class Extras {
  gems = 0;
  orders: string[] = [];
  bench: number[][] = [];

  keepIn(session: Session) {
    session.on("saving", () => {
      session.hostData = new TextEncoder().encode(JSON.stringify(this));
    });
    session.on("hostDataLoaded", (bytes) => {
      Object.assign(this, new Extras(), JSON.parse(new TextDecoder().decode(bytes) || "{}"));
    });
  }
}
