import { VolleyCalls } from "./generated/classes.js";
import * as calls from "./generated/internal.js";
import type { VolleySetupInput, VolleyTuningInput } from "./generated/structs.js";
import { type Block, filled } from "./internal/memory.js";

/** Up to three bouncing bombs that hit each enemy once. Times are seconds on the game's clock. */
export class Volley extends VolleyCalls {
  /** A volley with no bombs and no hits. For other tuning, change a `VolleyTuning.default()`. */
  constructor(setup: VolleySetupInput, tuning?: VolleyTuningInput) {
    super(started(setup, tuning));
  }

  /** Starts again. */
  reset(setup: VolleySetupInput, tuning?: VolleyTuningInput): void {
    const block = started(setup, tuning);
    this.block.free();
    this.block = block;
  }
}

function started(setup: VolleySetupInput, tuning: VolleyTuningInput | undefined): Block {
  const size = calls.volleySize(setup.hitCapacity);
  if (size === 0) throw new RangeError("setup.hitCapacity needs 2 GiB or more.");
  return filled(size, (block) => calls.volleyInit(block, setup, tuning));
}
