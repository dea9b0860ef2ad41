import type { Content } from "./content.js";
import { KingdomCalls } from "./generated/classes.js";
import { saveHostData } from "./generated/functions.js";
import * as calls from "./generated/internal.js";
import type { ItemStack, Snapshot } from "./generated/structs.js";
import { filled } from "./internal/memory.js";
import { attempt } from "./internal/refusal.js";
import { mistyped } from "./internal/values.js";

/**
 * One player's game. A command takes the host's clock as `nowMs`, and first settles the warrior that
 * it names. A refused call throws a `SortieError` and changes nothing.
 */
export class Kingdom extends KingdomCalls {
  #content: Content;
  #hostData: Uint8Array = new Uint8Array();
  /** The loot of a welcome that has just been acknowledged, while its reward runs. */
  #rewardedLoot: ItemStack[] | undefined;

  /** Starts a new game. The seed decides every drop. */
  constructor(content: Content, seed: bigint | number) {
    if (!content?.block) throw mistyped(content, "content", "a Content");
    super(filled(content.kingdomSizeFor(), (it) => calls.kingdomInit(it, content.block, seed)));
    this.#content = content;
  }

  /** The content that it plays under. */
  get content(): Content {
    return this.#content;
  }

  /** A copy of the host data that it was last loaded or saved with, and that `save` writes again. */
  get hostData(): Uint8Array<ArrayBuffer> {
    return this.#hostData.slice();
  }

  /** Forgets everything, and starts a new game. */
  reset(seed: bigint | number): void {
    calls.kingdomInit(this.block, this.content.block, seed);
    this.#hostData = new Uint8Array();
  }

  /**
   * Replaces the game with a saved one, all or nothing, and settles nobody. It then belongs to
   * `content`. Returns how many changes that made to it, which `Content.saveAdjustments` lists.
   */
  load(save: Uint8Array, content: Content = this.content): number {
    let adjustments = 0;
    const loaded = filled(content.kingdomSizeFor(save), (block) => {
      calls.kingdomInit(block, content.block, 0);
      adjustments = calls.load(block, content.block, save);
    });
    this.block.free();
    [this.block, this.#content, this.#hostData] = [loaded, content, saveHostData(save)];
    return adjustments;
  }

  /** Writes a save, with the host data that it carries. It settles nobody. */
  save(): Uint8Array<ArrayBuffer> {
    return calls.saveWith(this.block, this.content.block, this.#hostData);
  }

  /** Writes a save that holds up to 1 MiB of the host's own, which the kingdom carries from then on. */
  saveWith(hostData: Uint8Array): Uint8Array<ArrayBuffer> {
    const save = calls.saveWith(this.block, this.content.block, hostData);
    this.#hostData = new Uint8Array(hostData);
    return save;
  }

  /** `snapshot`, but undefined for an empty slot. */
  trySnapshot(slot: number): Snapshot | undefined {
    const read = attempt(() => this.snapshot(slot));
    if (read.ok) return read.value;
    if (read.error.code === "no_such_warrior") return undefined;
    throw read.error;
  }

  /** The unseen report's drops, by item; inside the reward of `Session.acknowledgeWelcome`, the welcome's. */
  peekItems(): ItemStack[] {
    const rewarded = this.#rewardedLoot?.map((stack) => ({ ...stack }));
    return rewarded ?? calls.peekItems(this.block, this.content.block);
  }

  /** @internal */
  whileRewarding(loot: ItemStack[], reward: () => void): void {
    this.#rewardedLoot = loot;
    try {
      reward();
    } finally {
      this.#rewardedLoot = undefined;
    }
  }
}
