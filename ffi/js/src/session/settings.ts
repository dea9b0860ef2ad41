import { MAX_AMOUNT, NEVER } from "../generated/enums.js";
import type { SessionHost } from "../generated/structs.js";
import type { SaveStorage } from "./storage.js";

/** Where a session gets the time, such as a server's clock. */
export interface Clock {
  /** Milliseconds since a fixed instant. It must run on while the game is closed. A fraction is dropped. */
  nowMs(): number;
}

/** The device's clock, as Unix time. A player can change it, and it may say 1970 or 2000 until it has been set. */
export class SystemClock implements Clock {
  nowMs(): number {
    return Date.now();
  }
}

/** What a game may set on a `Session`, at any time. */
export class Settings {
  /** The device's clock, unless the game supplies its own. */
  clock: Clock = new SystemClock();
  /** The seed of a new game. With none, one is picked at random each time. */
  newGameSeed: bigint | number | undefined;
  /** Whether to load a save that would lose progress under older or unrelated content. A copy is kept first. */
  acceptsLoss = false;
  /** Whether to wait for a clock that is more than a day behind, so that setting it ahead and back gains nothing. */
  holdsClock = false;
  /** The time between polls, on the clock or in real time. At 0, `update` does not settle. */
  pollIntervalMs = 250;
  /** The time between automatic saves, on the clock or in real time. 0 turns them off. */
  autosaveIntervalMs = 30_000;
  /** The shortest gap between polls that counts as an absence. */
  welcomeAfterMs = 60_000;
}

/** @internal */
export function readClock(clock: Clock): number {
  const nowMs = clock.nowMs();
  if (typeof nowMs === "number" && nowMs >= 0 && nowMs <= MAX_AMOUNT) return Math.floor(nowMs);
  throw new RangeError(`The clock reads ${nowMs}, but must read from 0 to ${MAX_AMOUNT}.`);
}

/**
 * The settings as the library takes them. None can be refused, which would leave a request half done.
 * @internal
 */
export function hostOf(settings: Settings & { storage: SaveStorage }, nowMs: number): SessionHost {
  const span = (ms: number) => (ms > 0 && ms <= MAX_AMOUNT ? Math.ceil(ms) : NEVER);
  return {
    nowMs,
    ticksMs: performance.now() >>> 0,
    pollIntervalMs: span(settings.pollIntervalMs),
    autosaveIntervalMs: span(settings.autosaveIntervalMs),
    welcomeAfterMs: span(Math.max(1, settings.welcomeAfterMs)),
    acceptsLoss: Boolean(settings.acceptsLoss),
    holdsClock: Boolean(settings.holdsClock),
    hasOwnClock: !(settings.clock instanceof SystemClock),
    hasMirror: settings.storage.whenDurable !== undefined,
  };
}
