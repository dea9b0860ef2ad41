// How each kind of value crosses. WebAssembly would wrap or truncate a number that does not fit, so
// each is checked first. `name` is what a message calls the value.
import { Amount, type AmountLike } from "../amount.js";
import { SortieError } from "../errors.js";
import { Status } from "../generated/enums.js";
import { bytes, place, view } from "./memory.js";

const HIGH = 2 ** 32;
const NEVER_WORD = 2n ** 63n - 1n;
/** Most lists and saves fit this, and take one call. */
const FIRST_LIST_SIZE = 8192;

const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

type Names<Name extends string> = Readonly<Record<number, Name>>;
type Writer<Value> = (at: number, value: Value, name: string) => void;

export function mistyped(value: unknown, name: string, wanted: string): TypeError {
  const found = value === null ? "null" : typeof value;
  return new TypeError(`${name} must be ${wanted}, not ${found}.`);
}

function whole(value: number, name: string, least: number, most: number): number {
  if (Number.isInteger(value) && value >= least && value <= most) return value;
  asF64(value, name);
  const bound = value < least ? `at least ${least}` : `at most ${most}`;
  const rule = Number.isInteger(value) ? bound : "a whole number";
  throw new SortieError("out_of_range", `${name} is ${value}, but must be ${rule}.`);
}

export function asU16(value: number, name: string): number {
  return whole(value, name, 0, 0xffff);
}

export function asU32(value: number, name: string): number {
  return whole(value, name, 0, HIGH - 1);
}

export function asI32(value: number, name: string): number {
  return whole(value, name, -HIGH / 2, HIGH / 2 - 1);
}

export function asSlot(value: number, name: string): number {
  return value === -1 ? value : asU32(value, name);
}

export function asU64(value: number, name: string): bigint {
  return value === Infinity ? NEVER_WORD : BigInt(whole(value, name, 0, Number.MAX_SAFE_INTEGER));
}

export function asI64(value: number, name: string): bigint {
  return BigInt(whole(value, name, Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER));
}

export function asBits(value: bigint | number, name: string): bigint {
  if (typeof value !== "bigint") return BigInt(whole(value, name, 0, Number.MAX_SAFE_INTEGER));
  if (BigInt.asUintN(64, value) === value) return value;
  throw new SortieError("out_of_range", `${name} is ${value}, but must be from 0 to 2^64 - 1.`);
}

export function asF64(value: number, name: string): number {
  if (typeof value !== "number") throw mistyped(value, name, "a number");
  return value;
}

export function asFlag(value: boolean, name: string): number {
  if (typeof value !== "boolean") throw mistyped(value, name, "true or false");
  return value ? 1 : 0;
}

export function asAmount(value: AmountLike, name: string): bigint {
  return Amount.named(value, name).word;
}

export function asName<Name extends string>(value: Name, name: string, names: Names<Name>): number {
  for (const code in names) if (names[code] === value) return Number(code);
  const choices = Object.values(names).join(", ");
  throw new SortieError("unknown_value", `${name} is "${value}", but must be one of ${choices}.`);
}

export function readU16(at: number): number {
  return view.getUint16(at, true);
}

export function readU32(at: number): number {
  return view.getUint32(at, true);
}

export function readI32(at: number): number {
  return view.getInt32(at, true);
}

export const readSlot = readI32;

export function readU64(at: number): number {
  const low = readU32(at);
  const high = readU32(at + 4);
  if (high === 0) return low;
  return high === 0x7fffffff && low === 0xffffffff ? Infinity : high * HIGH + low;
}

export function readI64(at: number): number {
  return readI32(at + 4) * HIGH + readU32(at);
}

export function readBits(at: number): bigint {
  return view.getBigUint64(at, true);
}

export function readF64(at: number): number {
  return view.getFloat64(at, true);
}

export function readFlag(at: number): boolean {
  return readU32(at) !== 0;
}

export function readAmount(at: number): Amount {
  return readU32(at + 4) < 2 ** 21 ? new Amount(readU64(at)) : Amount.fromWord(readBits(at));
}

export function readName<Name extends string>(at: number, names: Names<Name>): Name {
  // An output that the library leaves alone is zero, which every table has.
  return names[readU32(at)] as Name;
}

export function readText(at: number, size = Infinity): string {
  // Ids are short and nearly always ASCII, and a call of the decoder costs more than a whole poll.
  let text = "";
  for (let index = 0; index < size; index++) {
    const byte = view.getUint8(at + index);
    if (byte === 0) break;
    if (byte > 127 || index > 40) {
      const rest = bytes.subarray(at, Math.min(at + size, bytes.length));
      const end = rest.indexOf(0);
      return decoder.decode(end < 0 ? rest : rest.subarray(0, end));
    }
    text += String.fromCharCode(byte);
  }
  return text;
}

export function readBytes(at: number, size: number): Uint8Array<ArrayBuffer> {
  return bytes.slice(at, at + size);
}

export function readList<Value>(
  at: number,
  count: number,
  size: number,
  read: (at: number) => Value,
): Value[] {
  const values = [];
  for (let index = 0; index < count; index++) values.push(read(at + index * size));
  return values;
}

export function encoded(text: string, name: string): Uint8Array {
  if (typeof text !== "string") throw mistyped(text, name, "a string");
  if (text.includes("\0")) throw new SortieError("bad_text", `${name} has a NUL in it.`);
  return encoder.encode(text);
}

/** As much of a text as a field of this size holds. */
export function cut(text: string, size: number): string {
  return text.slice(0, encoder.encodeInto(text, new Uint8Array(size - 1)).read);
}

export function writeText(at: number, text: string, name: string, size: number): void {
  const utf8 = encoded(text, name);
  if (utf8.length >= size) {
    throw new SortieError("bad_text", `${name} is too long, at ${utf8.length} bytes.`);
  }
  bytes.set(utf8, at);
}

/** A misspelt field would otherwise be taken for one that was left out. */
export function expectKeys(value: object, name: string, keys: readonly string[]): void {
  if (typeof value !== "object" || value === null) throw mistyped(value, name, "an object");
  for (const key in value) {
    if (!keys.includes(key)) {
      throw new TypeError(`${name} has no field "${key}". It has ${keys.join(", ")}.`);
    }
  }
}

/** Gives the list's length, which may pass `room`: the library then says that there are too many. */
export function writeCounted<Value>(
  at: number,
  values: readonly Value[],
  name: string,
  room: number,
  size: number,
  write: Writer<Value>,
): number {
  if (!Array.isArray(values)) throw mistyped(values, name, "an array");
  for (let index = 0; index < Math.min(values.length, room); index++) {
    write(at + index * size, values[index], `${name}[${index}]`);
  }
  return values.length;
}

export function writeList<Value>(
  at: number,
  values: readonly Value[],
  name: string,
  room: number,
  size: number,
  write: Writer<Value>,
): void {
  if (writeCounted(at, values, name, room, size, write) > room) {
    throw new SortieError("out_of_range", `${name} holds at most ${room} entries.`);
  }
}

export function placeOne<Value>(
  value: Value,
  name: string,
  size: number,
  write: Writer<Value>,
): number {
  const at = place(size);
  write(at, value, name);
  return at;
}

export function placeList<Value>(
  values: readonly Value[],
  name: string,
  size: number,
  write: Writer<Value>,
): number {
  if (!Array.isArray(values)) throw mistyped(values, name, "an array");
  const at = place(values.length * size);
  writeCounted(at, values, name, values.length, size, write);
  return at;
}

/** Not by `instanceof`, which fails for an array of another frame. */
export function asBytes(value: Uint8Array, name: string): Uint8Array {
  if (value?.[Symbol.toStringTag] !== "Uint8Array") throw mistyped(value, name, "a Uint8Array");
  return value;
}

/** A zero follows them. */
export function placeBytes(value: Uint8Array, name: string): number {
  const at = place(asBytes(value, name).length + 1);
  bytes.set(value, at);
  return at;
}

export function placeText(text: string, name: string): number {
  return placeBytes(encoded(text, name), name);
}

/** Makes a call that fills a list, and makes it again if it asks for more room. */
export function listed(
  size: number,
  call: (at: number, capacity: number, countAt: number) => number,
): { status: number; at: number; count: number } {
  const countAt = place(4);
  let capacity = Math.floor(FIRST_LIST_SIZE / size);
  for (;;) {
    const at = place(capacity * size);
    const status = call(at, capacity, countAt);
    const count = readU32(countAt);
    if (Status[status] !== "short_buffer" || count <= capacity) return { status, at, count };
    capacity = count;
  }
}
