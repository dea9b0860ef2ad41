// Apart from the package's entry, since only Node and its like have files.
import { randomUUID } from "node:crypto";
import { mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import type { SaveStorage } from "./session/storage.js";

/** Files in one folder, which the first write makes. A crash in a write leaves the old file whole. */
export class FileStorage implements SaveStorage {
  readonly #folder: string;

  constructor(folder: string) {
    this.#folder = resolve(folder);
  }

  read(name: string): Uint8Array | undefined {
    try {
      return readFileSync(resolve(this.#folder, name));
    } catch (failure) {
      // A file that cannot be reached must not pass for a new game.
      if ((failure as NodeJS.ErrnoException).code === "ENOENT") return undefined;
      throw failure;
    }
  }

  write(name: string, bytes: Uint8Array): void {
    const path = resolve(this.#folder, name);
    const draft = `${path}.${randomUUID()}.sortie-tmp`;
    mkdirSync(dirname(path), { recursive: true });
    try {
      writeFileSync(draft, bytes, { flush: true });
      renameSync(draft, path);
    } finally {
      rmSync(draft, { force: true });
    }
  }
}
