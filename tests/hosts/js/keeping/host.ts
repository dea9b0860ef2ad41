// A game that carries out the steps of tests/hosts/keeping/cases.txt, as KeepingHost.cs does.
import { readFileSync } from "node:fs";
import {
  Content,
  SaveError,
  Session,
  SortieError,
  SystemClock,
  saveCompare,
  saveInfo,
} from "sortie-core";
import { FaultyStorage, FILES, pathOf } from "./storage.js";

type Steps = Record<string, (first: string, second: string) => unknown>;

const packs = new Map<string, Content>();

function pack(name: string): Content {
  if (name === "none") return Content.builtin();
  if (!packs.has(name))
    packs.set(name, Content.open(readFileSync(`${process.env.KEEPING}/${name}.pack`)));
  return packs.get(name) as Content;
}

function gold(save: Uint8Array): string {
  try {
    return `${saveInfo(save).gold}`;
  } catch (refusal) {
    return (refusal as SortieError).code === "save_too_new" ? "future" : "damaged";
  }
}

export class Host {
  readonly storage = new FaultyStorage();
  readonly #instances = new Map<string, { session: Session; purchases: string }>();
  readonly #cloud: Record<string, Uint8Array> = {};
  readonly #next = {
    content: pack("today"),
    level: 1,
    acceptsLoss: false,
    holdsClock: false,
    isOnSystemClock: false,
  };
  readonly #steps = {
    ...this.#lives(),
    ...this.#arrangements(),
    ...this.#plays(),
    ...this.#queries(),
  };
  #heard: string[] = [];
  #name = "a";
  #nowMs = 1_800_000_000_000;
  #clockIsWild = false;
  #seed = 0;
  #clipboard = "";
  #durable: Promise<string> | undefined;

  get isRunning(): boolean {
    return this.#instances.get(this.#name)?.session.isRunning ?? false;
  }

  get session(): Session {
    return this.#instance.session;
  }

  get #instance() {
    return this.#instances.get(this.#name) as { session: Session; purchases: string };
  }

  get #kingdom() {
    return this.session.kingdom;
  }

  /** The events that the step raised, or a query's answer. */
  run(step: string): string {
    this.#heard = [];
    const [verb, first = "", second = ""] = step.split(" ");
    if (!this.#steps[verb]) throw new Error(`There is no step "${verb}".`);
    try {
      this.#steps[verb](first, second);
    } catch (failure) {
      this.#hearFailure(failure);
    }
    return this.#heard.join(" ");
  }

  /** `run`, for a step that may have to be waited for. */
  async finish(step: string): Promise<string> {
    this.#durable = undefined;
    return [this.run(step), await this.#durable].filter(Boolean).join(" ");
  }

  #hear(...words: string[]): void {
    this.#heard.push(...words);
  }

  #hearFailure(failure: unknown): void {
    if (failure instanceof RangeError) this.#hear("failed:out_of_range");
    else if (!(failure instanceof SaveError || failure instanceof SortieError)) throw failure;
    else this.#hear(`failed:${failure.code.replace("save_storage", "storage")}`);
  }

  #lives(): Steps {
    const acknowledge = (doubles: boolean) =>
      this.session.acknowledgeWelcome(() =>
        this.#kingdom.grant(0, doubles ? this.#kingdom.peekItems() : []),
      ) || this.#hear("stale");
    const pasted = (text: string): Record<string, string> => ({
      quoted: `\ufeff\u201c${text.slice(0, 30)} \r\n${text.slice(30)}\u201d\n`,
      cut: text.slice(0, 60),
      twice: text + text,
    });
    return {
      open: () => this.#open(),
      start: () => this.#open().start(),
      resume: () => this.session.start(),
      use: (name) => (this.#name = name),
      focus: () => this.session.resume(),
      hide: () => this.session.hide(),
      show: () => this.session.show(),
      leave: () => this.session.saveOnLeaving(),
      save: () => this.session.save(),
      save_durably: () => {
        this.#durable = this.session.saveDurably().then(
          () => "durable",
          () => "not_durable",
        );
      },
      stop: () => this.session.stop(),
      poll: () => this.session.poll(),
      frame: () => this.session.update(),
      start_over: () => Object.assign(this.session, { newGameSeed: ++this.#seed }).startOver(),
      import: (name) => this.session.import(this.#cloud[name]),
      restore: (number) => this.session.restoreCopy(Number(number)),
      export: (name) => (this.#cloud[name] = this.session.export()),
      copy: () => (this.#clipboard = this.session.exportText()),
      paste: (how) => this.session.importText(pasted(this.#clipboard)[how] ?? how),
      acknowledge: () => acknowledge(false),
      double: () => acknowledge(true),
    };
  }

  #arrangements(): Steps {
    return {
      pack: (name) => (this.#next.content = pack(name)),
      setup: (level) => (this.#next.level = Number(level)),
      accept_loss: (state) => (this.#next.acceptsLoss = state !== "off"),
      hold_clock: () => (this.#next.holdsClock = true),
      system_clock: () => (this.#next.isOnSystemClock = true),
      wait: (ms) => (this.#nowMs += Number(ms)),
      time: (ms) => (this.#nowMs = Number(ms)),
      clock: (state) => (this.#clockIsWild = state === "wild"),
      timers: (poll, autosave) =>
        Object.assign(this.session, {
          pollIntervalMs: Number(poll),
          autosaveIntervalMs: Number(autosave),
        }),
      mirrored: () => this.storage.addMirror(),
      put: (name, file) => this.storage.files.set(pathOf(file), this.#cloud[name]),
      damage: (file) => this.storage.damage(file),
      future: (file) => this.storage.makeNewer(file),
      delete: (file) => this.storage.files.delete(pathOf(file)),
      fault: (fault, subject) => this.storage.fail(fault, subject),
    };
  }

  #plays(): Steps {
    const note = (price: string) => (this.#instance.purchases += `+${price}`);
    return {
      buy: (price) => {
        this.#kingdom.grant(Number(price));
        note(price);
      },
      note: () => note("0"),
      bookkeep: () => this.session.setBookkeeping(Buffer.from(note("0"))),
      pocket: (slot) => this.#kingdom.collect(this.session.nowMs, Number(slot)),
      grant: (amount) => this.#kingdom.grant(Number(amount)),
      grant_xp: (slot, xp) => this.#kingdom.grantXp(this.#nowMs, Number(slot), Number(xp)),
      recruit: (slot, level) =>
        this.#kingdom.recruit(this.#nowMs, Number(slot), { level: Number(level) }),
      dispatch: (slot, dungeon) => this.#kingdom.dispatch(this.#nowMs, Number(slot), dungeon),
      advance: (slot) => this.#kingdom.setAdvance(this.#nowMs, Number(slot), true),
      provision: (slot, meals) => {
        this.#kingdom.grant(0, [{ item: "bread", count: Number(meals) }]);
        this.#kingdom.provision(this.#nowMs, Number(slot), "bread", Number(meals));
      },
      strike: (slot, damage) => this.#kingdom.strike(this.#nowMs, Number(slot), damage),
      grant_gold: (slot, amount) => this.#kingdom.grantGold(this.#nowMs, Number(slot), amount),
      rank: (slot, upgrade) => this.#kingdom.buy(this.#nowMs, Number(slot), upgrade, 1),
      auto_buy: (slot) => this.#kingdom.setAutoBuyAll(this.#nowMs, Number(slot), true),
      floor: (slot, floor) => this.#kingdom.setFloor(this.#nowMs, Number(slot), Number(floor)),
      prestige: (slot) => this.#kingdom.prestige(this.#nowMs, Number(slot)),
      collect: (slot) => this.#kingdom.collectForHost(this.#nowMs, Number(slot)),
      dismiss: (slot) => this.#kingdom.dismiss(this.#nowMs, Number(slot)),
      skip: (ms) => this.#kingdom.skip(this.#nowMs, Number(ms)),
    };
  }

  #queries(): Steps {
    return {
      files: () => {
        for (const file of [...FILES, "mirror"]) {
          const save = this.storage.files.get(pathOf(file));
          if (save) this.#hear(`${file}=${gold(save)}`);
        }
      },
      kept: () =>
        this.#hear(...this.session.keptCopies().map((it) => `${it.number}=${gold(it.save)}`)),
      welcome: () =>
        this.#hear(
          `away=${this.#kingdom.peek().awayMs} gold=${this.#kingdom.peek().report.total.gold}`,
        ),
      climb: () =>
        this.#hear(
          `floors=${this.#kingdom.peek().report.total.floors}`,
          ...this.#kingdom.peekRanks().map((it) => `${it.upgrade}=${it.count}`),
        ),
      kills: () => this.#hear(`${this.#kingdom.summary().stagesCleared}`),
      bag: () => this.#hear(...this.#kingdom.bag().map((it) => `${it.item}=${it.count}`)),
      compare: (name) => {
        const choice = saveCompare(this.session.export(), this.#cloud[name]);
        this.#hear(choice.replace(/(?:^|_)(.)/g, (_, letter) => letter.toUpperCase()));
      },
      game: () => {
        if (!this.session.isLoaded) return this.#hear("none");
        const level = saveInfo(this.#kingdom.save()).bestLevel;
        this.#hear(
          `gold=${this.#kingdom.summary().gold} level=${level} data=${this.#instance.purchases}`,
        );
      },
    };
  }

  #open(): Session {
    const { content, acceptsLoss, holdsClock, isOnSystemClock } = this.#next;
    const session = new Session(content, this.storage);
    const clock = Object.assign(isOnSystemClock ? new SystemClock() : {}, {
      nowMs: () => (this.#clockIsWild ? Number.NaN : this.#nowMs),
    });
    Object.assign(session, { newGameSeed: ++this.#seed, acceptsLoss, holdsClock, clock });
    const instance = { session, purchases: "" };
    this.#instances.get(this.#name)?.session.dispose();
    this.#instances.set(this.#name, instance);

    session.on("saving", () => (session.hostData = Buffer.from(instance.purchases)));
    session.on("hostDataLoaded", (data) => {
      instance.purchases = Buffer.from(data).toString();
      this.#hear(`data:${instance.purchases}`);
    });
    session.on("newGame", () => {
      if (this.#next.level > 0)
        session.kingdom.recruit(this.#nowMs, 0, { level: this.#next.level });
    });
    this.#listen(session);
    return session;
  }

  #listen(session: Session): void {
    const as =
      (word: string) =>
      (...values: unknown[]) =>
        this.#hear([word, ...values].join(":"));
    session.on("loaded", ({ warning, adjustments, isNew }) => {
      if (warning) this.#hear("recovered");
      if (adjustments.length > 0) this.#hear("adjusted");
      this.#hear(isNew ? "started:new" : "started:old");
    });
    session.on("saved", as("saved"));
    session.on("saveFailed", (failure) => this.#hearFailure(failure));
    session.on("copyKept", as("kept"));
    session.on("otherInstanceSaved", as("other_instance"));
    session.on("receiptsRewound", as("receipts_rewound"));
    session.on(
      "backupFailed",
      (failure) => failure instanceof SaveError && this.#hear("backup_failed"),
    );
    session.on("clockRebased", as("rebased"));
    session.on("clockHeld", as("held"));
    session.on("returning", (awayMs) =>
      as("returning")(awayMs, session.kingdom.summary().stagesCleared),
    );
    session.on("polled", () => this.#hear("polled"));
    session.on("welcomedBack", ({ report }) => as("welcome")(report.total.kills));
    session.on("killed", as("killed"));
    session.on("levelsGained", as("levels"));
    session.on("conquered", as("conquered"));
    session.on("lastMealEaten", as("last_meal"));
    session.on("ranksBought", as("ranks"));
    session.on("floorsReached", as("floors"));
    session.on("timedOut", as("timed_out"));
    session.on("fell", as("fell"));
    session.on("rose", as("rose"));
  }
}
