import { BriefingCalls } from "./generated/classes.js";
import { ID_SIZE, LAUNCH_MAX_CONTEXT_VALUES, NAME_SIZE } from "./generated/enums.js";
import * as calls from "./generated/internal.js";
import type { OrderInput, ReasonInput, Revision, ValueInput } from "./generated/structs.js";
import { type Block, filled } from "./internal/memory.js";
import { cut, mistyped } from "./internal/values.js";
import type { Kingdom } from "./kingdom.js";

/** An id of 1 to 32 bytes in a context, where a plain string is a text. */
export class ContextId {
  constructor(readonly id: string) {}
}

/** A whole number is listed as an integer, and any other as a real. */
export type ContextValue =
  | boolean
  | number
  | string
  | ContextId
  | readonly ContextValue[]
  | Context;

/** What a contributor puts in the plan. */
export interface Context {
  readonly [key: string]: ContextValue;
}

/** What a contributor returns. */
export interface Terms {
  /** Its id, which must be the one that it is registered under. */
  id: string;
  /** Where its context is found in the plan. No other contributor may use it. */
  contextKey: string;
  /** What it adds to the price, in credits. Never negative. */
  extraCost?: number;
  context?: Context;
  /** Its reasons against the operation. */
  errors?: readonly ReasonInput[];
}

/** One setting of an operation, of the game's own. */
export interface Contributor {
  /** The revision of its catalogue, 1 to 32 bytes. A plan is refused once this has changed. */
  readonly revision: string;
  contribute(): Terms;
}

/** One rule of the game's own. It reads the draft, and calls `refuse` for each reason against it. */
export type Validator = (draft: Briefing) => void;

/** One operation, to be read: a draft from `Preflight.run`, or a sealed plan from `openPlan`. */
export class Briefing extends BriefingCalls {
  private constructor(block: Block) {
    super(block);
  }

  /** @internal */
  static made(fill: (briefing: Briefing) => void): Briefing {
    const briefing = new Briefing(filled(calls.briefingSize(), calls.briefingInit));
    try {
      fill(briefing);
      return briefing;
    } catch (thrown) {
      // A draft that skipped a validator must not be sealed.
      briefing.dispose();
      throw thrown;
    }
  }

  /** Checks a plan's seal, and opens it to be read. */
  static openPlan(key: Uint8Array, plan: Uint8Array): Briefing {
    return Briefing.made(({ block }) => calls.planOpen(block, key, plan));
  }
}

/** The game's own contributors and validators, beside the built-in ones. */
export class Preflight {
  readonly #contributors: [string, Contributor][] = [];
  readonly #validators: Validator[] = [];

  /** Adds a contributor. The order of registration never shows in a plan. */
  addContributor(id: string, contributor: Contributor): void {
    this.#contributors.push([id, contributor]);
  }

  /** Adds a validator. */
  addValidator(validator: Validator): void {
    this.#validators.push(validator);
  }

  /** Each contributor's present revision, for `Kingdom.launch`. */
  revisions(): Revision[] {
    return this.#contributors.map(([id, { revision }]) => ({ id, revision }));
  }

  /**
   * Gathers, validates and quotes an operation. It only reads the kingdom, and succeeds even if the
   * operation cannot start: see `Briefing.reasons`.
   */
  run(kingdom: Kingdom, nowMs: number, order: OrderInput): Briefing {
    const values: ValueInput[] = [];
    const reasons: ReasonInput[] = [];
    const contributions = this.#contributors.map(([registeredId, contributor]) => {
      const { context = {}, errors = [], ...terms } = contributor.contribute();
      const listed = listMembers(context, 0, []);
      values.push(...listed);
      reasons.push(...errors.map(fitted));
      const counts = { valueCount: listed.length, errorCount: errors.length };
      return { ...terms, ...counts, registeredId, revision: contributor.revision };
    });
    return Briefing.made((draft) => {
      const game = [kingdom.block, kingdom.content.block] as const;
      calls.preflight(draft.block, ...game, nowMs, order, contributions, values, reasons);
      for (const validate of this.#validators) validate(draft);
    });
  }
}

/** Cut as `Briefing.refuse` cuts, so that a long message still refuses. */
function fitted({ code, subject = "", text = "", ...rest }: ReasonInput): ReasonInput {
  const ids = { code: cut(code, ID_SIZE), subject: cut(subject, ID_SIZE) };
  return { ...rest, ...ids, text: cut(text, NAME_SIZE) };
}

function listMembers(parent: object, depth: number, values: ValueInput[]): ValueInput[] {
  for (const [key, member] of Object.entries(parent)) {
    // One too many is enough for preflight to refuse, and ends a context that contains itself.
    if (values.length > LAUNCH_MAX_CONTEXT_VALUES) break;
    const value = listed(member, key);
    values.push({ ...value, key: Array.isArray(parent) ? "" : key, depth });
    if (value.kind === "list" || value.kind === "map") listMembers(member, depth + 1, values);
  }
  return values;
}

function listed(member: ContextValue, key: string): ValueInput {
  if (typeof member === "boolean") return { kind: "flag", integer: Number(member) };
  if (typeof member === "string") return { kind: "text", text: member };
  if (typeof member === "number") {
    const isWhole = Number.isSafeInteger(member);
    return isWhole ? { kind: "integer", integer: member } : { kind: "real", real: member };
  }
  if (member instanceof ContextId) return { kind: "id", text: member.id };
  if (Array.isArray(member)) return { kind: "list" };
  // A Map or a Date has no members of its own, and would be listed as empty.
  if (Object.prototype.toString.call(member) === "[object Object]") return { kind: "map" };
  throw mistyped(member, `The context's "${key}"`, "a flag, number, text, array or plain object");
}
