// What a client sends for a server to check. A real log holds every command; this game only collects.
import type { Session } from "sortie-core";

export class PlayLog {
  readonly entries: { atMs: number; collects: boolean }[] = [];
  #polledMs = 0;
  #loggedMs = 0;

  logPolls(session: Session) {
    session.on("loaded", () => {
      this.#polledMs = this.#loggedMs = session.kingdom.summary().clockMs;
    });
    session.on("polled", (report) => {
      const nowMs = session.kingdom.summary().clockMs;
      const isOverdue = nowMs > this.#loggedMs + 600_000; // Any span under `offline_cap_ms`.
      if (isOverdue) this.#log(this.#polledMs);
      if (isOverdue || report.total.falls > 0) this.#log(nowMs);
      this.#polledMs = nowMs;
    });
  }

  collect(session: Session) {
    session.poll();
    session.kingdom.collect(this.#polledMs, 0);
    this.#log(this.#polledMs, true);
  }

  #log(atMs: number, collects = false) {
    this.entries.push({ atMs, collects });
    this.#loggedMs = atMs;
  }
}
