import { SelfCareCalls } from "./generated/classes.js";
import type { SelfCareStepKind } from "./generated/enums.js";
import * as calls from "./generated/internal.js";
import {
  SelfCareConfig,
  type SelfCareObservationInput,
  type SelfCareStep,
} from "./generated/structs.js";
import { filled } from "./internal/memory.js";

/** The game's side of the self-care loop. `subject` is the fixed name of the step's, such as "greater_heal". */
export interface SelfCareHost {
  /** The player as he is now, with the effect of the last step. */
  observe(): SelfCareObservationInput;
  /** Answers a look-up, as its kind says. 0 always means no or none. */
  lookUp(step: SelfCareStep, subject: string): bigint | number;
  /** Carries out an action, or shows a notice or journal event. */
  carryOut(step: SelfCareStep, subject: string): void;
}

/** One player's self-care loop. */
export class SelfCare extends SelfCareCalls {
  /** A loop at its start, with every timer ready. */
  constructor(config: SelfCareConfig = SelfCareConfig.default()) {
    super(filled(calls.selfCareSize(), (block) => calls.selfCareInit(block, config)));
  }

  /** Call once a frame. It steps until the loop lets the game run: "end_of_pass", "wait" or "blocked". */
  run(host: SelfCareHost): SelfCareStepKind {
    for (;;) {
      const step = this.step(host.observe());
      if (step.yields) return step.kind;
      const subject = SelfCare.subjectName(step.kind, step.subject);
      if (step.needsAnswer) this.#answerFrom(() => host.lookUp(step, subject));
      else host.carryOut(step, subject);
    }
  }

  /** A look-up that throws is answered with "none", or every later frame would fail as unanswered. */
  #answerFrom(lookUp: () => bigint | number): void {
    try {
      this.answer(lookUp());
    } catch (thrown) {
      this.answer(0);
      throw thrown;
    }
  }
}
