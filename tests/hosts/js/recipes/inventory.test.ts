import assert from "node:assert/strict";
import { test } from "node:test";
import { Amount, Content, Kingdom, type Ledger } from "sortie-core";
import { type Database, Inventory, type Profile } from "../cookbook/inventory.js";
import { HOUR_MS } from "./game.js";

type Visit = (inventory: Inventory, nowMs: number) => Promise<void>;

const content = Content.builtin();
const crash = new Error("The server has stopped.");
const collect: Visit = (inventory, nowMs) => inventory.collect(nowMs);
const copy = (it: Profile) => ({ ...it, accounts: structuredClone(it.accounts) });

class Server implements Database {
  profile: Profile = { gold: Amount.zero, items: 0, broth: 3, accounts: {} };
  nowMs = 1_800_000_000_000;
  save = this.newKingdom(7);
  writesLeft = -1;

  loadGame = async () => this.save;
  loadProfile = async () => copy(this.profile);

  async saveGame(save: Uint8Array) {
    if (this.writesLeft-- === 0) throw crash;
    this.save = save;
  }

  async saveProfile(profile: Profile) {
    if (this.writesLeft-- === 0) throw crash;
    this.profile = copy(profile);
  }

  newKingdom(seed: number): Uint8Array {
    using kingdom = new Kingdom(content, seed);
    for (const slot of [0, 1]) {
      kingdom.recruit(this.nowMs, slot, { level: 1 + 11 * slot });
      kingdom.dispatch(this.nowMs, slot, "meadow");
    }
    return kingdom.save();
  }

  /** Whether the visit ended within so many writes. */
  async visit(afterMs: number, visit: Visit, writes = -1): Promise<boolean> {
    this.nowMs += afterMs;
    this.writesLeft = writes;
    try {
      await visit(await Inventory.open(content, this, this.nowMs), this.nowMs);
      return true;
    } catch (error) {
      if (error !== crash) throw error;
      return false;
    }
  }

  ledger(): Ledger {
    using kingdom = new Kingdom(content, 0);
    kingdom.load(this.save);
    return kingdom.ledger();
  }
}

/** Stops a visit at each write, stops the next at each write, and lets the third end. */
async function* crashEverywhere(visit: Visit, prepare?: (server: Server) => Promise<void>) {
  for (let first = 0, firstEnded = false; !firstEnded; first++) {
    for (let second = 0, secondEnded = false; !secondEnded; second++) {
      const server = new Server();
      await prepare?.(server);
      firstEnded = await server.visit(HOUR_MS, visit, first);
      secondEnded = await server.visit(60_000, visit, second);
      await server.visit(60_000, visit);
      yield { ...server.profile, ...server.ledger() };
    }
  }
}

test("a night is paid twice over, and no food is lost", async () => {
  const visit: Visit = async (inventory, nowMs) => {
    await inventory.doubleIt();
    await inventory.feed(nowMs, 1);
    await inventory.feed(nowMs, 1); // Refused: he is whole now.
    await inventory.collect(nowMs);
  };
  for await (const end of crashEverywhere(visit)) {
    assert.ok(end.items > 0 && end.items === 2 * end.dropsLooted);
    assert.equal(`${end.gold}`, `${end.goldLooted.multiply(2)}`);
    assert.ok(end.hostFoods > 0 && end.broth + end.hostFoods === 3);
  }
});

test("an older save is not paid again", async () => {
  const rewind = async (server: Server) => {
    const old = server.save;
    for (let visit = 0; visit < 3; visit++) await server.visit(5 * 60_000, collect);
    server.save = old;
  };
  for await (const end of crashEverywhere(collect, rewind)) {
    assert.deepEqual([`${end.gold}`, end.items], [`${end.goldLooted}`, end.dropsLooted]);
  }
});

test("a new kingdom has an account of its own", async () => {
  const server = new Server();
  await server.visit(HOUR_MS, collect);
  const firstLife = server.profile.gold;
  server.save = server.newKingdom(8);
  await server.visit(HOUR_MS, collect);
  assert.ok(!firstLife.equals(0));
  assert.equal(`${server.profile.gold}`, `${firstLife.add(server.ledger().goldLooted)}`);
});
