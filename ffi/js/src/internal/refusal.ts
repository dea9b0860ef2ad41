// What a refusal's message says of the call's arguments.
import { type Attempt, SortieError } from "../errors.js";
import { Status } from "../generated/enums.js";
import type { ArgumentRange } from "../generated/structs.js";

const QUOTED_LENGTH = 80;

export function refusal(status: number, ...details: string[]): SortieError {
  return new SortieError(Status[status] as Status, details.filter(Boolean).join(" "));
}

export function attempt<Value>(call: () => Value): Attempt<Value> {
  try {
    return { ok: true, value: call() };
  } catch (error) {
    if (error instanceof SortieError) return { ok: false, error };
    throw error;
  }
}

export function quoted(name: string, text: string | undefined): string {
  if (!text) return "";
  const shown = text.length > QUOTED_LENGTH ? `${text.slice(0, QUOTED_LENGTH)}…` : text;
  return `${name} is ${JSON.stringify(shown)}.`;
}

export function column(find: (line: string) => number, line: string): string {
  const found = attempt(() => find(line));
  return found.ok && found.value > 0 ? `See column ${found.value}.` : "";
}

/** `value` is a number, or with a `field`, an object or a list of objects. */
export function outside(
  status: number,
  name: string,
  value: unknown,
  field: string,
  range: ArgumentRange,
  allowsZero: boolean,
): string {
  if (Status[status] !== "out_of_range") return "";
  if (Array.isArray(value)) {
    const each = value.map((it, at) =>
      outside(status, `${name}[${at}]`, it, field, range, allowsZero),
    );
    return each.find(Boolean) ?? "";
  }
  if (field) {
    const member = (value as Record<string, unknown> | undefined)?.[field];
    return outside(status, `${name}.${field}`, member, "", range, allowsZero);
  }
  const [min, max] = [Number(range.min), Number(range.max)];
  if (typeof value !== "number" || (allowsZero && value === 0)) return "";
  return value < min || value > max
    ? `${name} is ${value}, but must be from ${min} to ${max}.`
    : "";
}

export function outsideRows(
  status: number,
  name: string,
  value: number,
  first: number,
  count: number,
): string {
  if (count === 0) return `${name} is ${value}, but the content has none.`;
  return outside(status, name, value, "", { min: first, max: first + count - 1 }, false);
}
