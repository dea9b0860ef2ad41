import type { Status } from "./generated/enums.js";
import { statusText } from "./generated/functions.js";

/** The library refused a call. The call changed nothing. */
export class SortieError extends Error {
  override readonly name = "SortieError";
  /** Why, as a fixed name such as "slot_taken": a key for the game's translations. */
  readonly code: Status;

  /** @internal */
  constructor(code: Status, detail = "") {
    super(`${code}: ${statusText(code)} ${detail}`.trimEnd());
    this.code = code;
  }
}

/** A session could not read or write its save. No progress that was stored is lost. */
export class SaveError extends Error {
  override readonly name = "SaveError";
  /** Why the library refused the save, or "save_storage_failed" if the storage or a handler failed. */
  readonly code: Status;

  /** @internal */
  constructor(what: string, cause?: unknown, advice = "") {
    const reason = cause instanceof Error ? cause.message : String(cause ?? "");
    super([what, reason, advice].filter(Boolean).join(" "), { cause });
    this.code = cause instanceof SortieError ? cause.code : "save_storage_failed";
  }
}

/** What the `try` form of a call gives. */
export type Attempt<Value> = { ok: true; value: Value } | { ok: false; error: SortieError };
