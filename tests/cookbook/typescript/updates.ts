// Recipes for shipping new tables.
import { type Content, type SaveStorage, Session, SortieError, saveInfo } from "sortie-core";

export function crossTheUpdate(
  storage: SaveStorage,
  nowMs: number,
  { before, after, cutOverMs }: { before: Content; after: Content; cutOverMs: number },
): Content {
  const due = nowMs < cutOverMs ? before : after;
  try {
    const stored = storage.read("kingdom.save") ?? new Uint8Array();
    if (saveInfo(stored).revision >= after.info.revision) return after;
  } catch (error) {
    if (!(error instanceof SortieError)) throw error;
    return due; // Absent or damaged: the game's own session deals with that.
  }
  if (due === before) return before;

  const old = new Session(before, storage);
  old.clock = { nowMs: () => cutOverMs };
  old.holdsClock = true;
  old.start();
  old.stop();
  return after;
}

export function sendTheStrandedHome(session: Session) {
  session.on("loaded", ({ adjustments }) => {
    const { kingdom } = session;
    for (const { kind, slot } of adjustments) {
      if (kind === "dungeon_gone") kingdom.dispatch(kingdom.summary().clockMs, slot, "meadow");
    }
  });
}
