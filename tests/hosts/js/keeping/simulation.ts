// Random lives of a game. It draws the same steps as Simulation.cs.
import { MAX_KEPT_COPIES, type SaveInfo, SortieError, saveHostData, saveInfo } from "sortie-core";
import { Host } from "./host.js";
import { FILES, pathOf } from "./storage.js";

const LIVES_ON_A_DEVICE = 40;
const STEPS_TOLD = 30;

interface Progress {
  info: SaveInfo;
  purchases: string;
  isInACopy?: boolean;
}

function progressIn(save: Uint8Array): Progress | undefined {
  try {
    return { info: saveInfo(save), purchases: Buffer.from(saveHostData(save)).toString() };
  } catch (refusal) {
    if (refusal instanceof SortieError) return undefined;
    throw refusal;
  }
}

const summary = ({ info }: Progress) =>
  Number(info.seed) + info.clockMs + 101 * Number(info.gold) + 7 * info.bestLevel + info.revision;

const isPaidFor = ({ info, purchases }: Progress) =>
  Number(info.gold) === purchases.split("+").reduce((sum, price) => sum + Number(price), 0);

/** Under another pack a level may be set aside, which the summary does not show. */
const holds = (later: Progress | undefined, { info, purchases }: Progress) =>
  later?.info.seed === info.seed &&
  (later.info.bestLevel >= info.bestLevel || later.info.fingerprint !== info.fingerprint) &&
  `${later.purchases}+`.startsWith(`${purchases}+`);

export class Simulation {
  /** The first broken promise, after the steps that led to it. */
  loss: string | undefined;
  hash = 0;
  #host = new Host();
  #owed: Progress[] = [];
  #story: string[] = [];
  #random: number;
  #purchases = 0;
  #hasExported = false;

  constructor(seed: number, lives: number, losesCopies = false) {
    this.#random = seed;
    for (let life = 0; life < lives && !this.loss; life++) {
      if (life % LIVES_ON_A_DEVICE === 0) {
        [this.#host, this.#hasExported, this.#owed, this.#story] = [new Host(), false, [], []];
        this.#host.storage.losesCopies = losesCopies;
      }
      this.#live();
    }
  }

  #draw(below: number): number {
    this.#random = (this.#random * 48271) % 2147483647;
    return this.#random % below;
  }

  #pick(...choices: string[]): string {
    return choices[this.#draw(choices.length)];
  }

  #live(): void {
    this.#do(`use ${this.#pick("a", "a", "a", "b")}`);
    this.#do(`pack ${this.#pick(...Array(5).fill("today"), "older", "newer", "unrelated")}`);
    this.#do(`accept_loss ${this.#pick("off", "off", "on")}`);
    this.#do(`setup ${this.#pick("0", "60", "60")}`);
    let isAlive = this.#risk("start");
    for (let left = this.#draw(5); left > 0 && isAlive; left--)
      isAlive = this.#risk(this.#choose());
  }

  #choose(): string {
    switch (this.#draw(this.#host.isRunning ? 12 : 3)) {
      case 0:
        return "start_over";
      case 1:
        return this.#hasExported ? "import cloud" : "start";
      case 2:
        return `restore ${1 + this.#draw(MAX_KEPT_COPIES)}`;
      case 3:
        this.#hasExported = true;
        return "export cloud";
      case 4:
        this.#do("grant_xp 0 300");
        return "save";
      case 5:
        this.#do(`wait ${this.#pick("1000", "3600000", "-3600000")}`);
        return "poll";
      case 6:
        this.#do(`clock ${this.#pick("wild", "sane", "sane")}`);
        return "poll";
      case 7:
        this.#do(`use ${this.#pick("a", "b")}`);
        return this.#host.isRunning ? "save" : "start";
      case 8:
        return `buy ${++this.#purchases}`;
      default:
        this.#do(`buy ${++this.#purchases}`);
        return "save";
    }
  }

  /** Does a step, perhaps under a fault, and checks the files. False after a crash. */
  #risk(step: string): boolean {
    const fault = this.#pick("none", "none", "none", "full", "crash", "torn");
    this.#do(`fault ${fault} ${1 + this.#draw(this.#draw(2) === 0 ? 4 : 24)}`);
    const isSaved = this.#do(step).includes("saved");
    const isAlive = !this.#host.storage.isDead;
    this.#check(isSaved ? progressIn(this.#host.session.export()) : undefined);
    this.#do("fault none");
    if (!isAlive) this.#do("open");
    return isAlive;
  }

  #do(step: string): string {
    const events = this.#host.run(step);
    if (!step.startsWith("fault none")) this.#story.push(`${step} => ${events}; `);
    for (const letter of events) this.#mix(letter.charCodeAt(0));
    return events;
  }

  #mix(value: number): void {
    this.hash = (this.hash * 33 + value) >>> 0;
  }

  #lose(what: string): void {
    this.loss ??= this.#story.slice(-STEPS_TOLD).join("") + what;
  }

  #check(saved: Progress | undefined): void {
    const stored = FILES.map((file) => {
      const bytes = this.#host.storage.files.get(pathOf(file));
      const game = bytes && progressIn(bytes);
      this.#mix(game ? summary(game) : bytes ? 1 : 0);
      return game;
    });
    if (stored.some((game) => game && !isPaidFor(game)))
      this.#lose("a purchase and its gold have parted");

    if (saved && (saved.info.warriors > 0 || saved.purchases)) this.#owed.push(saved);
    const [save, backup, ...copies] = stored;
    this.#owed = this.#owed.filter((owed) => {
      if (holds(save ?? backup, owed)) return true;
      if (!copies.some((copy) => holds(copy, owed))) this.#lose(`lost: ${owed.purchases}`);
      // Copies are few, so one is owed only through the step after the one that made it.
      const isStillOwed = !owed.isInACopy;
      owed.isInACopy = true;
      return isStillOwed;
    });
    this.#owed = this.#owed.filter((owed) => owed === saved || !holds(saved, owed));
  }
}
