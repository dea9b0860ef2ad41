import type { SaveError } from "../errors.js";
import type { Adjustment, Report, Unseen } from "../generated/structs.js";

/** Where a session's game came from. An "import" may be a kept copy. */
export type LoadSource = "new_game" | "save" | "backup" | "import" | "other_instance";

/** How a load went. */
export interface LoadResult {
  source: LoadSource;
  /** Whether `newGame` was raised for it. */
  isNew: boolean;
  /** What today's content changed in the save. */
  adjustments: Adjustment[];
  /** In English, why the backup was used and where the damaged save is kept. */
  warning?: string;
}

/** Each event of a session, with what its handlers are given. */
export interface SessionEvents {
  /** The first event of every load. The data is empty in a first game. If a handler throws, that game is not taken up. */
  hostDataLoaded: [hostData: Uint8Array];
  /** Nothing has been set up in the game: recruit the first warriors here. If a handler throws, that game is not taken up. */
  newGame: [];
  /** The game that is being loaded may give out receipt numbers that it has given before. */
  receiptsRewound: [];
  /** A game is in place: new, loaded, or another instance's. It has not been settled yet. */
  loaded: [result: LoadResult];
  /** Before each save and export: set `hostData` here. If a handler throws, the save fails. It is called once more as it is removed. */
  saving: [];
  /** A save was written: the time to send it to the cloud. */
  saved: [];
  /** A save was not written. With no handler, the error is thrown instead. */
  saveFailed: [error: SaveError];
  /** The backup cannot be read. Saves go on without it. */
  backupFailed: [error: SaveError];
  /** Another instance has saved acts that this game lacks, and lacks some of this one's. Its save is kept, and this game plays on. */
  otherInstanceSaved: [];
  /** A copy holds what was about to be overwritten, loaded with a loss, or settled over more than 30 days. */
  copyKept: [number: number];
  /** The clock was wrong, so the kingdom's was moved to it. The gap was not played. */
  clockRebased: [fromMs: number];
  /** With `holdsClock`: the clock is more than a day behind, and nothing is earned until it catches up. */
  clockHeld: [untilMs: number];
  /** An absence is about to be settled. */
  returning: [awayMs: number];
  /** An absence or a skip, as one summary. It is raised again after a restart, and if another absence joins it, until `acknowledgeWelcome`. */
  welcomedBack: [unseen: Unseen];
  /** The last event of every poll, with what it settled: the time to read snapshots. */
  polled: [report: Report];
  /** While the player watches: a warrior's kills since the last poll. */
  killed: [slot: number, kills: number];
  /** While the player watches: the levels that a warrior's kills have gained since the last poll. */
  levelsGained: [slot: number, levels: number];
  /** While the player watches: the ranks that a warrior's standing order has bought since the last poll. */
  ranksBought: [slot: number, ranks: number];
  /** While the player watches: the floors that a warrior has reached for the first time since the last poll. */
  floorsReached: [slot: number, floors: number];
  /** While the player watches: a dungeon that a warrior has finished for the first time. */
  conquered: [slot: number, dungeon: string];
  /** While the player watches: a warrior has eaten the last of his provisions in a fight. */
  lastMealEaten: [slot: number];
  /** While the player watches: a stage's time limit has run out for a warrior. */
  timedOut: [slot: number];
  /** While the player watches: a warrior has fallen. */
  fell: [slot: number];
  /** While the player watches: a warrior is up again. */
  rose: [slot: number];
}

/** @internal */
export type Handlers = {
  [Name in keyof SessionEvents]: ((...values: SessionEvents[Name]) => unknown)[];
};

/** @internal */
export function noHandlers(): Handlers {
  return {
    hostDataLoaded: [],
    newGame: [],
    receiptsRewound: [],
    loaded: [],
    saving: [],
    saved: [],
    saveFailed: [],
    backupFailed: [],
    otherInstanceSaved: [],
    copyKept: [],
    clockRebased: [],
    clockHeld: [],
    returning: [],
    welcomedBack: [],
    polled: [],
    killed: [],
    levelsGained: [],
    ranksBought: [],
    floorsReached: [],
    conquered: [],
    lastMealEaten: [],
    timedOut: [],
    fell: [],
    rose: [],
  };
}
