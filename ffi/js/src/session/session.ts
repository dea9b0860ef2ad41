import type { Content } from "../content.js";
import { SaveError, SortieError } from "../errors.js";
import { MAX_KEPT_COPIES, type SessionRequest } from "../generated/enums.js";
import { saveFromText, saveToText } from "../generated/functions.js";
import { sessionInit, sessionNow, sessionSize } from "../generated/internal.js";
import type { Unseen } from "../generated/structs.js";
import { filled } from "../internal/memory.js";
import { asBytes, mistyped } from "../internal/values.js";
import { Kingdom } from "../kingdom.js";
import { type LoadResult, noHandlers, type SessionEvents } from "./events.js";
import { expectDone, Files } from "./files.js";
import { Request, type Standing } from "./request.js";
import { hostOf, readClock, Settings } from "./settings.js";
import type { SaveStorage } from "./storage.js";

/** A game that was put aside before its save was overwritten. */
export interface KeptCopy {
  /** What `restoreCopy` takes, until the next copy is kept. */
  number: number;
  /** Its bytes, for `saveInfo`. They may be those of a damaged save. */
  save: Uint8Array;
}

/**
 * A kingdom in a running game: it loads, polls, raises events and saves. Add handlers, call `start`, and
 * then `update` several times a second. In a page, `SortieGame` does that. If a handler throws, the
 * call finishes its work and its other events, and then throws the first error.
 */
export class Session extends Settings {
  /** Up to 1 MiB of the game's own, which every save holds and every load replaces. A change to it is an act. */
  hostData: Uint8Array = new Uint8Array();
  readonly #standing: Standing;

  /** It reads nothing until `start` or `load`. */
  constructor(
    readonly content: Content,
    readonly storage: SaveStorage,
    saveName = "kingdom.save",
  ) {
    super();
    if (typeof storage?.write !== "function") throw mistyped(storage, "storage", "a SaveStorage");
    if (!saveName) throw new TypeError("The save needs a name.");
    const noKingdom = new Kingdom(content, 0);
    const block = filled(sessionSize(), sessionInit);
    this.#standing = { block, saveName, noKingdom, handlers: noHandlers(), partingFailures: [] };
  }

  /** The game, once it is loaded. Each load puts another object here, so do not hold on to it. */
  get kingdom(): Kingdom {
    if (!this.#standing.kingdom) throw noGame();
    return this.#standing.kingdom;
  }

  /** Whether there is a `kingdom`. */
  get isLoaded(): boolean {
    return this.#standing.kingdom !== undefined;
  }

  /** Whether `update` polls. */
  get isRunning(): boolean {
    return this.#standing.isRunning ?? false;
  }

  /** Whether a welcome-back waits to be acknowledged. `Kingdom.peek` reads it. */
  get hasWelcomeBack(): boolean {
    return this.#standing.hasWelcome ?? false;
  }

  /** The time to give to the kingdom's commands. */
  get nowMs(): number {
    const [nowMs, { block, kingdom }] = [readClock(this.clock), this.#standing];
    return kingdom ? sessionNow(block, kingdom.block, hostOf(this, nowMs)) : nowMs;
  }

  /** Adds a handler, and gives a function that removes it. */
  on<Name extends keyof SessionEvents>(
    name: Name,
    handler: (...values: SessionEvents[Name]) => unknown,
  ): () => void {
    const standing = this.#standing;
    if (!Object.hasOwn(standing.handlers, name)) {
      const names = Object.keys(standing.handlers).join(", ");
      throw new TypeError(`A session has no event "${name}". It has ${names}.`);
    }
    if (typeof handler !== "function") throw mistyped(handler, "handler", "a function");
    const handlers = standing.handlers[name];
    handlers.push(handler);
    return () => {
      const index = handlers.indexOf(handler);
      if (index < 0) return;
      handlers.splice(index, 1);
      // So that a later save holds a shop's goods as well as their price.
      try {
        if (name === "saving" && standing.holdsHostData) (handler as () => unknown)();
      } catch (thrown) {
        standing.partingFailures.push(thrown);
      }
    };
  }

  /** Loads the save, or else the backup, or else starts a new game and saves it. It settles nobody. */
  load(): LoadResult {
    if (this.isLoaded) throw new Error("The session has loaded already.");
    return this.#bring("load", this.#newSave());
  }

  /** Loads if that is still to do, and polls. It throws a `SaveError` if there is a save that cannot be used. */
  start(): void {
    this.#bring("start", this.#newSave());
  }

  /** Does `saveOnLeaving`, and stops polling until `start`. The time between is an absence. */
  stop(): void {
    this.#request("stop").run();
  }

  /** Polls and saves when they are due. A clock that fails is thrown once, and saves go on until it works again. */
  update(): void {
    this.#request("update").run();
  }

  /** Settles now and raises the events, without waiting for `update`. */
  poll(): void {
    const request = this.#request("poll");
    const status = request.run();
    if (status === "session_no_game") throw noGame();
    if (status === "out_of_range") throw request.clockFailure();
  }

  /** Call when the player is back. It takes up what another instance has played since, and polls. */
  resume(): void {
    this.#request("resume").run();
  }

  /** Call when the game goes out of sight. It does `saveOnLeaving` once, and `update` and `resume` do nothing until `show`. */
  hide(): void {
    this.#request("hide").run();
  }

  /** Ends `hide`, and does `resume`. */
  show(): void {
    this.#request("show").run();
  }

  /**
   * Saves, and keeps the save before as the backup. If another instance has played on from this game,
   * that game is taken up instead. False if there is no game, or if `saveFailed` was raised.
   */
  save(): boolean {
    return this.#request("save").run() === "ok";
  }

  /**
   * `save`, for a purchase. It resolves once the save would outlast a crash: the time to finish a paid
   * order. Otherwise it rejects with a `SaveError`, and the game plays on.
   */
  async saveDurably(): Promise<void> {
    let failure: SaveError | undefined;
    const stopListening = this.on("saveFailed", (error) => {
      failure = error;
    });
    try {
      if (!this.save()) throw failure ?? new SaveError("Nothing was saved.", noGame());
    } finally {
      stopListening();
    }
    try {
      await this.storage.whenDurable?.();
    } catch (cause) {
      throw new SaveError(
        `${this.#standing.saveName} is saved, but might not outlast a crash.`,
        cause,
      );
    }
  }

  /** `save` as the program ends: it leaves another instance's game alone, and does not take it up. */
  saveOnLeaving(): boolean {
    return this.#request("leave").run() === "ok";
  }

  /** Sets `hostData` to bytes that differ from it only in bookkeeping, such as time played. That is no act. */
  setBookkeeping(hostData: Uint8Array): void {
    this.kingdom.recordHostData(this.hostData, "act");
    this.kingdom.recordHostData(hostData, "bookkeeping");
    this.hostData = hostData;
  }

  /** The bytes that `save` would store, host data included: what to send to the cloud. */
  export(): Uint8Array<ArrayBuffer> {
    const request = this.#request("export");
    if (request.run() !== "ok") throw noGame();
    return request.files.held("running").slice();
  }

  /** `export` as one line of text, for the player to copy. */
  exportText(): string {
    return saveToText(this.export());
  }

  /**
   * Keeps a copy of the game, unsaved play included, and takes up another save in its place. If the
   * bytes are refused or the storage fails, it throws, and the game is as it was.
   */
  import(save: Uint8Array): LoadResult {
    return this.#bring("import", new Uint8Array(asBytes(save, "save")));
  }

  /** `import` of a text that the player has pasted, whatever spaces, line breaks and quotes it has gained. */
  importText(text: string): LoadResult {
    if (typeof text !== "string") throw mistyped(text, "text", "a string");
    return this.import(saveFromText(text.replaceAll("\0", " ")));
  }

  /** Begins a new game, as `import` takes up a saved one. */
  startOver(): LoadResult {
    return this.#bring("import", this.#newSave(), true);
  }

  /**
   * Says that the player has seen the welcome-back, and saves. `reward` grants a bonus for it, at most
   * once, and one save holds both. False if none was waiting, or if an absence has just joined it.
   */
  acknowledgeWelcome(reward?: (unseen: Unseen) => void): boolean {
    const { kingdom } = this;
    const [unseen, loot] = [kingdom.peek(), kingdom.peekItems()];
    const request = this.#request("acknowledge");
    request.reward = () =>
      kingdom.whileRewarding(loot, () => expectDone(reward?.(unseen), "A welcome's reward"));
    return request.run() !== "stale_report";
  }

  /** The copies that have been kept, by number. It needs no game to be loaded. */
  keptCopies(): KeptCopy[] {
    const copies = [];
    for (let number = 1; number <= MAX_KEPT_COPIES; number++) {
      const save = this.#readCopy(number);
      if (save) copies.push({ number, save });
    }
    return copies;
  }

  /** `import` of one of the `keptCopies`. */
  restoreCopy(number: number): LoadResult {
    const save = this.#readCopy(number);
    if (!save) throw new RangeError(`No kept copy has the number ${number}.`);
    return this.import(save);
  }

  /** Frees its memory and its kingdom's now, without saving. */
  dispose(): void {
    this.#standing.kingdom?.dispose();
    this.#standing.noKingdom.dispose();
    this.#standing.block.free();
  }

  /** `dispose`, for `using`. */
  [Symbol.dispose](): void {
    this.dispose();
  }

  #request(kind: SessionRequest): Request {
    return new Request(this, this.#standing, kind);
  }

  #bring(kind: SessionRequest, incoming: Uint8Array, isStartingOver = false): LoadResult {
    const request = this.#request(kind);
    request.isStartingOver = isStartingOver;
    request.files.hold("incoming", incoming);
    const status = request.run();
    if (status !== "ok") throw new SortieError(status);
    return request.loaded as LoadResult;
  }

  #newSave(): Uint8Array {
    const seed = this.newGameSeed ?? (crypto.getRandomValues(new BigUint64Array(1))[0] as bigint);
    const { noKingdom } = this.#standing;
    noKingdom.reset(seed);
    return noKingdom.save();
  }

  #readCopy(number: number): Uint8Array | undefined {
    return new Files(this.storage, this.#standing.saveName).read(`.kept-${number}`);
  }
}

function noGame(): SortieError {
  return new SortieError("session_no_game", 'Call start, or wait for "loaded".');
}
