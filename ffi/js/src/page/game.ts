import type { Content } from "../content.js";
import { Session } from "../session/session.js";
import { PageStorage } from "./storage.js";

const SAVE_NAME = "kingdom.save";
const UPDATE_MS = 50;

/**
 * Runs a `Session` in a page. It saves in the browser, polls while the page can be seen, and gives way
 * to another tab that the player turns to. Add handlers to `session`, then call `start`.
 */
export class SortieGame {
  readonly session: Session;
  /** Called when `isPlayedElsewhere` changes. */
  onPlayedElsewhere: ((isPlayedElsewhere: boolean) => void) | undefined;

  readonly #lockName: string;
  readonly #storage: PageStorage;
  #starting: Promise<void> | undefined;
  #listening: AbortController | undefined;
  #timer: ReturnType<typeof setInterval> | undefined;
  #releaseLock: (() => void) | undefined;
  #isPlayedElsewhere = false;
  #isPersistent: Promise<boolean> | undefined;

  /** `name` tells this game's saves from others on the site. Renaming a game leaves them behind. */
  constructor(content: Content, name: string, saveName = SAVE_NAME) {
    if (!name) throw new TypeError("The game needs a name to keep its saves under.");
    this.#lockName = `sortie/${name}/${saveName}`;
    this.#storage = new PageStorage(`sortie/${name}/`, saveName, () => this.#isPlayedElsewhere);
    this.session = new Session(content, this.#storage, saveName);
  }

  /** Whether the player has turned to another tab of the game. Until he is back, this one writes nothing. */
  get isPlayedElsewhere(): boolean {
    return this.#isPlayedElsewhere;
  }

  /**
   * Whether the browser has promised to keep the site's data. `start` asks for that, and some browsers
   * ask the player. If not, the save may be deleted, so urge him to export it.
   */
  isPersistent(): Promise<boolean> {
    this.#isPersistent ??=
      navigator.storage?.persist?.().catch(() => false) ?? Promise.resolve(false);
    return this.#isPersistent;
  }

  /**
   * Waits until the page can be seen, and starts the session. It rejects with a `SaveError` if storage is
   * blocked, or the save cannot be used. After the second, `session.import` or `startOver` gets a game going.
   */
  start(): Promise<void> {
    if (this.#starting) return this.#starting;
    this.#listening?.abort();
    const listening = new AbortController();
    this.#listening = listening;
    this.#starting = this.#start(listening.signal).catch((failure: unknown) => {
      if (this.#listening === listening) this.#starting = undefined;
      throw failure;
    });
    return this.#starting;
  }

  /** Saves, and stops until `start`. */
  stop(): void {
    this.#listening?.abort();
    this.#starting = undefined;
    this.#rest();
    try {
      if (!this.#isPlayedElsewhere) this.session.stop();
    } finally {
      this.#unlock();
    }
  }

  async #start(signal: AbortSignal): Promise<void> {
    while (document.hidden && !signal.aborted) {
      await new Promise((resolve) => {
        document.addEventListener("visibilitychange", resolve, { once: true });
        signal.addEventListener("abort", resolve);
      });
    }
    if (!this.session.isLoaded) await this.#storage.open();
    if (signal.aborted) return;
    if (document.hidden) return this.#start(signal);
    void this.isPersistent();
    this.#listen(signal);
    this.#takeOver();
    this.session.show();
    this.session.start();
  }

  #listen(signal: AbortSignal): void {
    const on = (name: string, handle: (event: Event) => void) =>
      window.addEventListener(name, handle, { signal, capture: true });
    on("visibilitychange", () => (document.hidden ? this.#leave() : this.#comeBack()));
    on("pagehide", () => {
      // A page that holds a lock is not kept for the Back button.
      this.#unlock();
      this.#leave();
    });
    // Of two windows side by side, neither is ever hidden.
    for (const name of ["pageshow", "focus", "pointerdown", "keydown"]) {
      on(name, () => this.#comeBack());
    }
    on("blur", ({ target }) => target === window && this.#isPlaying && this.session.save());
    // The last save of the tab that was left may arrive after this one has looked.
    on("storage", (event) => {
      if ((event as StorageEvent).key === this.#lockName && this.#isPlaying) this.session.resume();
    });
  }

  get #isPlaying(): boolean {
    return this.#timer !== undefined;
  }

  #comeBack(): void {
    if (this.#isPlaying || document.hidden) return;
    this.#takeOver();
    this.session.show();
  }

  #leave(): void {
    this.#rest();
    this.session.hide();
  }

  #rest(): void {
    clearInterval(this.#timer);
    this.#timer = undefined;
  }

  /** The lock is held while hidden too, so that a payment made in another tab can be saved. */
  #takeOver(): void {
    this.#timer ??= setInterval(() => this.session.update(), UPDATE_MS);
    if (!this.#releaseLock) {
      const held = new Promise<void>((resolve) => {
        this.#releaseLock = resolve;
      });
      const release = this.#releaseLock;
      const lock = navigator.locks?.request(this.#lockName, { steal: true }, () => held);
      lock?.catch((reason: Error) => {
        // Any other reason means that this page has no locks to take.
        if (reason.name === "AbortError" && this.#releaseLock === release) this.#giveWay();
      });
    }
    this.#setPlayedElsewhere(false);
  }

  #giveWay(): void {
    this.#unlock();
    try {
      this.#leave();
    } finally {
      this.#setPlayedElsewhere(true);
    }
  }

  #unlock(): void {
    this.#releaseLock?.();
    this.#releaseLock = undefined;
  }

  #setPlayedElsewhere(isPlayedElsewhere: boolean): void {
    if (this.#isPlayedElsewhere === isPlayedElsewhere) return;
    this.#isPlayedElsewhere = isPlayedElsewhere;
    this.onPlayedElsewhere?.(isPlayedElsewhere);
  }
}
