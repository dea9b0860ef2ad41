const DATABASE = "sortie";
const STORE = "saves";

/** The site's IndexedDB, which says when bytes are on the disk. */
export class Database {
  #connection: IDBDatabase | undefined;

  async read(key: string): Promise<unknown> {
    return this.#transact("readonly", (store) => store.get(key));
  }

  /** While the connection is open, this is sent at once, so it can outlive a page that is closing. */
  async write(key: string, bytes: Uint8Array): Promise<void> {
    await this.#transact("readwrite", (store) => store.put(bytes, key));
  }

  async #transact(
    mode: IDBTransactionMode,
    ask: (store: IDBObjectStore) => IDBRequest,
  ): Promise<unknown> {
    this.#connection ??= await this.#open();
    const transaction = this.#connection.transaction(STORE, mode, { durability: "strict" });
    const request = ask(transaction.objectStore(STORE));
    transaction.commit();
    return new Promise((resolve, reject) => {
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = () => reject(transaction.error);
    });
  }

  #open(): Promise<IDBDatabase> {
    return new Promise((resolve, reject) => {
      const request = indexedDB.open(DATABASE, 1);
      request.onupgradeneeded = () => request.result.createObjectStore(STORE);
      request.onerror = () => reject(request.error);
      request.onsuccess = () => {
        const opened = request.result;
        // The browser closes it when the player clears the site's data.
        opened.onclose = opened.onversionchange = () => {
          opened.close();
          this.#connection = undefined;
        };
        resolve(opened);
      };
    });
  }
}
