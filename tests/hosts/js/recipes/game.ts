// A game made of the recipes in tests/cookbook/typescript, which CI copies to ../cookbook.
import { readFileSync } from "node:fs";
import { Content, init, MemoryStorage, Session } from "sortie-core";
import { Extras } from "../cookbook/extras.js";
import { launch, showWelcomes } from "../cookbook/play.js";

await init();

export const HOUR_MS = 3_600_000;
export const SAVE = "kingdom.save";

export const pack = (name: string) =>
  Content.open(readFileSync(`${process.env.KEEPING}/${name}.pack`));

/** A storage and a clock, which outlive the games on them. */
export class Device extends MemoryStorage {
  /** 08:00 on the Friday before the small game's event. */
  timeMs = 1_800_000_000_000;

  session(content: Content): Session {
    const session = new Session(content, this);
    session.clock = { nowMs: () => this.timeMs };
    session.newGameSeed = 7;
    return session;
  }
}

export class Game {
  readonly extras = new Extras();
  readonly shown: string[] = [];

  private constructor(
    readonly device: Device,
    readonly session: Session,
  ) {}

  /** Starts from what the device has stored, as after a crash. */
  static async open(
    content = pack("small"),
    device = new Device(),
    subscribe?: (session: Session) => void,
  ) {
    const session = device.session(content);
    const game = new Game(device, session);
    const show = (text: string) => game.shown.push(text);
    game.extras.keepIn(session);
    showWelcomes(session, show);
    subscribe?.(session);
    await launch({ session, start: async () => session.start() }, show);
    return game;
  }

  get kingdom() {
    return this.session.kingdom;
  }

  get hero() {
    return this.kingdom.snapshot(0);
  }

  get gold() {
    return this.kingdom.summary().gold.toNumber();
  }

  reopened(afterMs = 0) {
    this.device.timeMs += afterMs;
    return Game.open(this.session.content, this.device);
  }

  wait(spanMs: number) {
    this.device.timeMs += spanMs;
    this.session.poll();
  }
}
