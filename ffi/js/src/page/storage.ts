// The files are in localStorage, which answers at once and which other tabs see. A browser may take a
// minute to put that on the disk, so the session's mirror of the save is in IndexedDB.
import { SaveError } from "../errors.js";
import type { SaveStorage } from "../session/storage.js";
import { Database } from "./database.js";

const MIRROR = ".mirror";

export class PageStorage implements SaveStorage {
  readonly #database = new Database();
  #isOpen = false;
  #mirror: Uint8Array | undefined;
  #mirroring: Promise<void> | undefined;

  constructor(
    private readonly prefix: string,
    private readonly saveName: string,
    private readonly isPlayedElsewhere: () => boolean,
  ) {}

  /** Fetches the mirror. Without it, there is no telling whether localStorage has lost a purchase. */
  async open(): Promise<void> {
    try {
      const mirror = await this.#database.read(this.prefix + this.saveName + MIRROR);
      this.#mirror = mirror instanceof Uint8Array ? mirror : undefined;
      this.#isOpen = true;
    } catch (cause) {
      throw new SaveError(`${this.saveName} cannot be read.`, explained(cause));
    }
  }

  read(name: string): Uint8Array | undefined {
    if (!this.#isOpen) throw new Error("The storage is not open. Wait for the game's start.");
    if (name === this.saveName + MIRROR) return this.#mirror;
    try {
      const text = localStorage.getItem(this.prefix + name);
      return text === null ? undefined : decoded(text);
    } catch (cause) {
      throw explained(cause);
    }
  }

  write(name: string, bytes: Uint8Array): void {
    if (name === this.saveName + MIRROR) {
      this.#mirroring = this.#writeMirror(bytes);
      // localStorage has the save. A host that needs more asks `whenDurable`.
      this.#mirroring.catch(() => {});
      return;
    }
    this.#expectToPlay();
    try {
      localStorage.setItem(this.prefix + name, encoded(bytes));
    } catch (cause) {
      throw explained(cause);
    }
  }

  whenDurable(): Promise<void> {
    return this.#mirroring ?? Promise.reject(new Error("Nothing has been written to IndexedDB."));
  }

  async #writeMirror(bytes: Uint8Array): Promise<void> {
    this.#expectToPlay();
    this.#mirror = bytes;
    try {
      await this.#database.write(this.prefix + this.saveName + MIRROR, bytes);
    } catch (cause) {
      throw explained(cause);
    }
  }

  #expectToPlay(): void {
    if (this.isPlayedElsewhere()) throw new Error("The game is being played in another tab.");
  }
}

function explained(cause: unknown): Error {
  const { name, message } = (cause ?? {}) as Partial<Error>;
  if (name === "QuotaExceededError") {
    return new Error("The browser's storage for this site is full.", { cause });
  }
  return new Error(`The browser blocks this site's storage, or it failed. ${message}`, { cause });
}

function encoded(bytes: Uint8Array): string {
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

function decoded(text: string): Uint8Array {
  try {
    return Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
  } catch {
    // A damaged file, for which the backup stands in.
    return new TextEncoder().encode(text);
  }
}
