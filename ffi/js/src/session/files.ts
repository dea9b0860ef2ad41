import type { Content } from "../content.js";
import { SaveError, SortieError } from "../errors.js";
import type { Status } from "../generated/enums.js";
import { saveInfo } from "../generated/functions.js";
import type { SessionStep } from "../generated/structs.js";
import { asBytes } from "../internal/values.js";
import type { SaveStorage } from "./storage.js";

/** A promise stands for work that is not done yet, and a session cannot wait for it. */
export function expectDone(result: unknown, what: string): void {
  if (result instanceof Promise) throw new TypeError(`${what} must not be asynchronous.`);
}

/** The bytes that one request of a session has read or made, and words for what is wrong with them. */
export class Files {
  /** What the storage or a handler last threw. */
  lastFailure: unknown;
  backupFailure: SaveError | undefined;
  readonly #held = new Map<string, Uint8Array>();

  constructor(
    private readonly storage: SaveStorage,
    private readonly name: string,
  ) {}

  hold(name: string, bytes: Uint8Array): Uint8Array {
    this.#held.set(name, bytes);
    return bytes;
  }

  /** The library names only bytes that it has had held. */
  held(name: string): Uint8Array {
    return this.#held.get(name) as Uint8Array;
  }

  read(suffix: string): Uint8Array | undefined {
    try {
      const bytes = this.storage.read(this.name + suffix);
      expectDone(bytes, "A storage's read");
      // The storage may use one array for every read.
      return bytes == null
        ? undefined
        : this.hold(suffix, new Uint8Array(asBytes(bytes, "A file")));
    } catch (cause) {
      const failure = new SaveError(`${this.name}${suffix} cannot be read.`, cause);
      if (suffix === ".backup") this.backupFailure = failure;
      throw failure;
    }
  }

  write(suffix: string, bytes: Uint8Array): void {
    try {
      expectDone(this.storage.write(this.name + suffix, bytes.slice()), "A storage's write");
    } catch (cause) {
      throw new SaveError(`${this.name}${suffix} cannot be written.`, cause);
    }
  }

  failure({ cause, from }: SessionStep, content: Content): unknown {
    if (cause === "save_storage_failed") return this.lastFailure;
    const isWrongPack = cause === "save_would_lose_progress";
    const refusal = new SortieError(cause, isWrongPack ? bothPacks(this.held(from), content) : "");
    if (from === "incoming") return refusal;
    return new SaveError(
      `${this.name}${from} cannot be loaded, and is left as it is.`,
      refusal,
      `${advice(cause)} Session.startOver keeps a copy of it and starts a new game.`,
    );
  }

  /** Why the backup was loaded. */
  recovery({ cause, amount }: SessionStep): string {
    if (!this.#held.has("")) return `The backup was loaded, because ${this.name} is missing.`;
    const copy =
      amount > 0
        ? `is kept as ${this.name}.kept-${amount}`
        : "is left as it is until a copy can be kept";
    const { message } = new SortieError(cause);
    return `The backup was loaded, because ${this.name} is damaged, and ${copy}. ${message}`;
  }
}

function advice(cause: Status): string {
  if (cause === "save_would_lose_progress") return "Start with the right pack, or set acceptsLoss.";
  const damage: Status[] = ["not_a_save", "save_cut", "save_damaged", "save_invalid"];
  return damage.includes(cause) ? "No usable backup stands in for it." : "Update the game.";
}

function bothPacks(save: Uint8Array, content: Content): string {
  const [saved, own] = [saveInfo(save), content.info].map(
    ({ revision, fingerprint }) =>
      `revision ${revision} (fingerprint ${fingerprint.toString(16).padStart(16, "0")})`,
  );
  return `It was saved under ${saved}, and this is ${own}.`;
}
