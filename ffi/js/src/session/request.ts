// Does the steps of the library's session, which decides everything.
import { SaveError } from "../errors.js";
import { type KeeperAnswer, NEVER, type SessionRequest, type Status } from "../generated/enums.js";
import { sessionAnswer, sessionBegin } from "../generated/internal.js";
import type { Report, SessionStep } from "../generated/structs.js";
import type { Block } from "../internal/memory.js";
import { Kingdom } from "../kingdom.js";
import type { Handlers, LoadResult, LoadSource, SessionEvents } from "./events.js";
import { expectDone, Files } from "./files.js";
import type { Session } from "./session.js";
import { hostOf, readClock } from "./settings.js";

const NO_BYTES = new Uint8Array();

/** What a session keeps between its requests. */
export interface Standing {
  readonly block: Block;
  readonly saveName: string;
  readonly handlers: Handlers;
  /** What the library is shown while there is no game. */
  readonly noKingdom: Kingdom;
  kingdom?: Kingdom | undefined;
  isRunning?: boolean;
  hasWelcome?: boolean;
  /** Whether the handlers have been given this game's host data. */
  holdsHostData?: boolean;
  /** What a `saving` handler threw as it left, for the next save to fail with. */
  partingFailures: unknown[];
}

/** What one request holds until it ends. A handler's request has its own. */
export class Request {
  readonly files: Files;
  loaded: LoadResult | undefined;
  reward: (() => void) | undefined;
  isStartingOver = false;
  #report: Report | undefined;
  #putAside: [Kingdom | undefined, Uint8Array] = [undefined, NO_BYTES];
  #clockFailure: unknown;
  /** The first is thrown once the rest of the work is done. */
  readonly #trouble: unknown[] = [];

  constructor(
    private readonly session: Session,
    private readonly standing: Standing,
    private readonly kind: SessionRequest,
  ) {
    this.files = new Files(session.storage, standing.saveName);
  }

  run(): Status {
    let step = this.#next();
    for (;;) {
      const [answer, bytes] = this.#answer(step);
      if (step.isLast) break;
      step = this.#next(answer, bytes);
    }
    if (this.#trouble.length > 0) throw this.#trouble[0];
    return step.status;
  }

  clockFailure(): unknown {
    const early = "The clock reads a time before 2020, and the game is past it.";
    return this.#clockFailure ?? new RangeError(early);
  }

  #next(answer?: KeeperAnswer, bytes: Uint8Array = NO_BYTES): SessionStep {
    const host = hostOf(this.session, this.#nowMs());
    const { block, kingdom = this.standing.noKingdom } = this.standing;
    const { step, report } = answer
      ? sessionAnswer(block, kingdom.block, kingdom.content.block, host, answer, bytes)
      : sessionBegin(block, kingdom.block, kingdom.content.block, host, this.kind);
    if (step.hasSettled || !this.#report) this.#report = report;
    this.standing.isRunning = step.isRunning;
    this.standing.hasWelcome = step.hasWelcome;
    return step;
  }

  #nowMs(): number {
    try {
      this.#clockFailure = undefined;
      return readClock(this.session.clock);
    } catch (thrown) {
      this.#clockFailure = thrown;
      return NEVER;
    }
  }

  #answer(step: SessionStep): [KeeperAnswer, Uint8Array?] {
    try {
      const bytes = this.#perform(step);
      return bytes ? ["read", bytes] : [step.action === "read" ? "absent" : "done"];
    } catch (thrown) {
      const isGathering = step.action === "saving" || step.action === "export";
      const gathering = "The game's own data cannot be saved.";
      this.files.lastFailure = isGathering ? new SaveError(gathering, thrown) : thrown;
      // The library tells of any other failure in a later step.
      if (step.action === "reward") this.#trouble.push(thrown);
      return ["failed"];
    }
  }

  /** Gives the bytes to answer with, if there are any. */
  #perform(step: SessionStep): Uint8Array | undefined {
    const { session, standing, files } = this;
    switch (step.action) {
      case "read":
        return files.read(step.name);
      case "recall":
        return files.held(step.from);
      case "export":
        session.kingdom.recordHostData(session.hostData, "act");
        return files.hold("running", session.kingdom.saveWith(session.hostData));
      case "write":
      case "move":
        files.write(step.name, files.held(step.from));
        break;
      case "load":
        this.#takeUp(step);
        break;
      case "restore":
        [standing.kingdom, session.hostData] = this.#putAside;
        break;
      case "unload":
        [standing.kingdom, standing.holdsHostData] = [undefined, false];
        break;
      case "saving":
        if (standing.partingFailures.length > 0) throw standing.partingFailures.splice(0)[0];
        this.#ask("saving");
        break;
      case "host_data_loaded":
        this.#ask("hostDataLoaded", session.hostData);
        standing.holdsHostData = true;
        break;
      case "new_game":
        this.#ask("newGame");
        break;
      case "reward":
        this.reward?.();
        break;
      default:
        this.#tell(step, step.action);
    }
    return undefined;
  }

  #takeUp({ from, source, isNew }: SessionStep): void {
    const { session, standing } = this;
    this.#putAside = [standing.kingdom, session.hostData];
    standing.holdsHostData = false;
    const save = this.files.held(from);
    const kingdom = new Kingdom(session.content, 0);
    kingdom.load(save);
    let origin: LoadSource = source === "backup" ? "backup" : "save";
    if (source === "incoming") origin = this.isStartingOver ? "new_game" : "import";
    else if (session.isLoaded) origin = "other_instance";
    else if (isNew) origin = "new_game";
    this.loaded = { source: origin, isNew, adjustments: session.content.saveAdjustments(save) };
    [standing.kingdom, session.hostData] = [kingdom, kingdom.hostData];
  }

  /** For an event whose outcome the library waits for. */
  #ask<Name extends keyof SessionEvents>(name: Name, ...values: SessionEvents[Name]): void {
    for (const handler of [...this.standing.handlers[name]]) {
      expectDone(handler(...values), `A handler of "${name}"`);
    }
  }

  #raise<Name extends keyof SessionEvents>(name: Name, ...values: SessionEvents[Name]): void {
    for (const handler of [...this.standing.handlers[name]]) {
      try {
        handler(...values);
      } catch (thrown) {
        this.#trouble.push(thrown);
      }
    }
  }

  #tell(step: SessionStep, news: News): void {
    const { slot, amount } = step;
    const loaded = this.loaded as LoadResult;
    const each: Record<News, () => unknown> = {
      none: () => {},
      other_instance_saved: () => this.#raise("otherInstanceSaved"),
      copy_kept: () => this.#raise("copyKept", amount),
      backup_failed: () => this.#raise("backupFailed", this.files.backupFailure as SaveError),
      receipts_rewound: () => this.#raise("receiptsRewound"),
      recovered: () => Object.assign(loaded, { warning: this.files.recovery(step) }),
      loaded: () => this.#raise("loaded", loaded),
      saved: () => this.#raise("saved"),
      save_failed: () => this.#tellOfFailedSave(step),
      // The caller must hear why the call failed before any handler's error.
      failed: () => this.#trouble.unshift(this.files.failure(step, this.session.content)),
      clock_failed: () => this.#trouble.push(this.clockFailure()),
      clock_rebased: () => this.#raise("clockRebased", amount),
      clock_held: () => this.#raise("clockHeld", amount),
      returning: () => this.#raise("returning", amount),
      welcomed_back: () => this.#raise("welcomedBack", this.session.kingdom.peek()),
      polled: () => this.#raise("polled", this.#report as Report),
      rose: () => this.#raise("rose", slot),
      killed: () => this.#raise("killed", slot, amount),
      levels_gained: () => this.#raise("levelsGained", slot, amount),
      ranks_bought: () => this.#raise("ranksBought", slot, amount),
      floors_reached: () => this.#raise("floorsReached", slot, amount),
      timed_out: () => this.#raise("timedOut", slot),
      conquered: () => this.#raise("conquered", slot, step.dungeon),
      last_meal_eaten: () => this.#raise("lastMealEaten", slot),
      fell: () => this.#raise("fell", slot),
    };
    each[news]();
  }

  #tellOfFailedSave(step: SessionStep): void {
    const cause = this.files.failure(step, this.session.content);
    const other = "Another instance's game cannot be taken up.";
    const failure = cause instanceof SaveError ? cause : new SaveError(other, cause);
    const isHeard = this.standing.handlers.saveFailed.length > 0;
    this.#raise("saveFailed", failure);
    // An import is in place and stored by then, which an error would deny.
    if (!isHeard && this.kind !== "import") this.#trouble.push(failure);
  }
}

/** The actions that only tell of something. */
type News = Exclude<
  SessionStep["action"],
  | ("read" | "write" | "move" | "recall" | "export" | "load" | "restore" | "unload")
  | ("saving" | "host_data_loaded" | "new_game" | "reward")
>;
