import { ContentCalls } from "./generated/classes.js";
import * as calls from "./generated/internal.js";
import type { ContentInfo } from "./generated/structs.js";
import { type Block, filled } from "./internal/memory.js";
import { asBytes } from "./internal/values.js";

/** A validated pack. It never changes, so any number of kingdoms may share it. */
export class Content extends ContentCalls {
  /** The pack's identity, sizes and rules. */
  readonly info: Readonly<ContentInfo>;

  private constructor(block: Block) {
    super(block);
    this.info = calls.contentInfo(block);
  }

  /** The content that is built into the library. */
  static builtin(): Content {
    return new Content(filled(calls.contentBuiltinSize(), calls.contentBuiltin));
  }

  /** Validates and copies a pack from `sortie bake`. */
  static open(pack: Uint8Array | ArrayBuffer): Content {
    const bytes = pack instanceof ArrayBuffer ? new Uint8Array(pack) : asBytes(pack, "pack");
    const size = calls.contentSize(bytes.length);
    return new Content(filled(size, (block) => calls.contentOpen(block, bytes)));
  }
}
