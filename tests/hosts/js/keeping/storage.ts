import assert from "node:assert/strict";
import { crc32 } from "node:zlib";
import { MAX_KEPT_COPIES, type SaveStorage } from "sortie-core";

export const FILES = [
  "save",
  "backup",
  ...Array.from({ length: MAX_KEPT_COPIES }, (_, at) => `kept-${at + 1}`),
];

export const pathOf = (file: string) => (file === "save" ? "kingdom.save" : `kingdom.save.${file}`);

/** Files in memory, which fail as the "fault" step of the cases says. */
export class FaultyStorage implements SaveStorage {
  readonly files = new Map<string, Uint8Array>();
  /** The planted fault: a kept copy is reported as written, and is not. */
  losesCopies = false;
  /** Whether the crash has come. */
  isDead = false;
  whenDurable?: () => Promise<void>;
  #fault = "none";
  #subject = "";
  #callsLeft = 0;

  fail(fault: string, subject: string): void {
    [this.#fault, this.#subject, this.isDead] = [fault, subject, false];
    this.#callsLeft = Number(subject) || 0;
  }

  read(name: string): Uint8Array | undefined {
    this.#count();
    const isUnreadable = this.#fault === "unreadable" && name === pathOf(this.#subject);
    if (this.isDead || isUnreadable) throw new Error("The disk failed.");
    return this.files.get(name);
  }

  write(name: string, bytes: Uint8Array): void {
    this.#count();
    if (this.#fault === "torn" && this.#callsLeft === 0)
      this.files.set(name, bytes.slice(0, bytes.length >> 1));
    if (this.isDead || (this.#fault === "full" && this.#callsLeft <= 0))
      throw new Error("The disk is full.");
    if (!(this.losesCopies && name.includes("kept"))) this.files.set(name, bytes);
  }

  /** It is durable once it holds the save. */
  addMirror(): void {
    this.whenDurable = async () =>
      assert.deepEqual(this.files.get(pathOf("mirror")), this.files.get(pathOf("save")));
  }

  damage(file: string): void {
    const save = this.files.get(pathOf(file)) as Uint8Array;
    this.files.set(
      pathOf(file),
      save.map((byte, at) => (at === save.length >> 1 ? ~byte : byte)),
    );
  }

  /** The format follows the four-letter magic, and the CRC-32 of all the rest comes last. */
  makeNewer(file: string): void {
    const save = Buffer.from(this.files.get(pathOf(file)) as Uint8Array);
    save[4] = 99;
    save.writeUint32LE(crc32(save.subarray(0, -4)), save.length - 4);
    this.files.set(pathOf(file), save);
  }

  #count(): void {
    this.isDead = --this.#callsLeft <= 0 && ["crash", "torn"].includes(this.#fault);
  }
}
