// The module's memory. The library never allocates, so all of it past the module's own data is ours:
// blocks for storage, and a scratch area for the arguments of the call under way.
import type { Exports } from "../generated/exports.js";

const PAGE_SIZE = 65536;
const SCRATCH_SIZE = 65536;

export let wasm: Exports;
// Growing the memory detaches these, so never hold one across `place` or a new block.
export let view: DataView;
export let bytes: Uint8Array;

interface Span {
  at: number;
  size: number;
}

/** In order of address, and no two touch. */
const vacant: Span[] = [];
/** Arguments that did not fit the scratch area. */
const spilled: Span[] = [];
let scratch = 0;
let scratchUsed = 0;
let depth = 0;
let collector: FinalizationRegistry<Span> | undefined;

export function attach(exports: Exports): void {
  wasm = exports;
  const at = aligned(exports.__heap_base.value);
  release({ at, size: exports.memory.buffer.byteLength - at });
  makeViews();
  scratch = allocate(SCRATCH_SIZE).at;
  // Workers with an old compatibility date have none.
  if (typeof FinalizationRegistry === "function") collector = new FinalizationRegistry(release);
}

function makeViews(): void {
  view = new DataView(wasm.memory.buffer);
  bytes = new Uint8Array(wasm.memory.buffer);
}

function aligned(size: number): number {
  return Math.ceil(size / 8) * 8;
}

/** Zeroed. */
function allocate(wanted: number): Span {
  const size = aligned(wanted || 1);
  const index = vacant.findIndex((span) => span.size >= size);
  const span = vacant[index];
  if (!span) {
    grow(size);
    return allocate(size);
  }
  const at = span.at;
  span.at += size;
  span.size -= size;
  if (span.size === 0) vacant.splice(index, 1);
  bytes.fill(0, at, at + size);
  return { at, size };
}

function grow(size: number): void {
  // By an eighth at least, since each growth costs a collection.
  const pages = Math.ceil(Math.max(size, bytes.length / 8) / PAGE_SIZE);
  let at: number;
  try {
    at = wasm.memory.grow(pages) * PAGE_SIZE;
  } catch (cause) {
    const advice = "Dispose of each kingdom and content that is no longer used.";
    throw new RangeError(`Sortie has no memory left for ${size} bytes. ${advice}`, { cause });
  }
  makeViews();
  release({ at, size: pages * PAGE_SIZE });
}

function release({ at, size }: Span): void {
  const found = vacant.findIndex((span) => span.at > at);
  const index = found < 0 ? vacant.length : found;
  const [before, after] = [vacant[index - 1], vacant[index]];
  const joined = after?.at === at + size ? size + after.size : size;
  if (joined !== size) vacant.splice(index, 1);
  if (before && before.at + before.size === at) before.size += joined;
  else vacant.splice(index, 0, { at, size: joined });
}

/** Storage for one of the library's objects, until it is freed or collected. */
export class Block {
  #span: Span | undefined;

  constructor(readonly size: number) {
    this.#span = allocate(size);
    collector?.register(this, this.#span, this);
  }

  get at(): number {
    if (!this.#span) throw new TypeError("A Sortie object was used after it was disposed of.");
    return this.#span.at;
  }

  free(): void {
    if (!this.#span) return;
    collector?.unregister(this);
    release(this.#span);
    this.#span = undefined;
  }
}

/** A block that `fill` has accepted. */
export function filled(size: number, fill: (block: Block) => void): Block {
  const block = new Block(size);
  try {
    fill(block);
    return block;
  } catch (failure) {
    block.free();
    throw failure;
  }
}

/** Begins a call. Calls nest, since converting an argument may take another. */
export function enter(): void {
  if (!wasm) throw new Error("Sortie is not loaded yet. Call `await init()` first.");
  depth++;
}

export function leave(): void {
  if (--depth > 0) return;
  scratchUsed = 0;
  if (spilled.length > 0) spilled.splice(0).forEach(release);
}

/** The address of zeroed bytes that last until the call ends. */
export function place(size: number): number {
  if (scratchUsed + size > SCRATCH_SIZE) {
    const span = allocate(size);
    spilled.push(span);
    return span.at;
  }
  const at = scratch + scratchUsed;
  scratchUsed += aligned(size);
  bytes.fill(0, at, at + size);
  return at;
}

export function put16(at: number, value: number): void {
  view.setUint16(at, value, true);
}

export function put32(at: number, value: number): void {
  view.setUint32(at, value, true);
}

export function put64(at: number, value: bigint): void {
  view.setBigUint64(at, value, true);
}

export function putF64(at: number, value: number): void {
  view.setFloat64(at, value, true);
}
