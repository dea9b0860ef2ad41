/// <reference lib="esnext.disposable" preserve="true" />
import type { Block } from "./internal/memory.js";

/** An object whose state is in the module's memory, which is freed once the object is collected. */
export abstract class Stored {
  /** @internal */
  declare block: Block;

  /** @internal */
  constructor(block: Block) {
    // Hidden from logs and JSON.
    Object.defineProperty(this, "block", { value: block, writable: true });
  }

  /** Frees its memory now. Any later call on it throws. */
  dispose(): void {
    this.block.free();
  }

  /** `dispose`, for `using`. */
  [Symbol.dispose](): void {
    this.dispose();
  }
}
