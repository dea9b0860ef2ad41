/** Where a session keeps its save, its backup and its kept copies. Reads and writes are not asynchronous. */
export interface SaveStorage {
  /** What was written under this name, or undefined if nothing was. If it cannot tell, it must throw. */
  read(name: string): Uint8Array | null | undefined;
  /** Replaces what is under this name, or throws. */
  write(name: string, bytes: Uint8Array): void;
  /**
   * Only for a storage that may forget its last writes in a crash. After each save it is then also given
   * a name that ends in ".mirror", for a place that does not. This resolves once the last one is there.
   */
  whenDurable?(): Promise<void>;
}

/** A storage that lasts as long as it is held, for tests and for a server that keeps `export()` itself. */
export class MemoryStorage implements SaveStorage {
  readonly files = new Map<string, Uint8Array>();

  read(name: string): Uint8Array | undefined {
    return this.files.get(name);
  }

  write(name: string, bytes: Uint8Array): void {
    this.files.set(name, bytes);
  }
}
