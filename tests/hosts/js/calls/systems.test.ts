import assert from "node:assert/strict";
import { mkdtempSync, readdirSync } from "node:fs";
import { test } from "node:test";
import * as sortie from "sortie-core";
import { FileStorage } from "sortie-core/files";
import { assertRefused } from "../support.js";

const { Briefing, Check, Content, Kingdom, MemoryStorage, Preflight, SelfCare, Session } = sortie;
await sortie.init();

const key = new Uint8Array(sortie.PLAN_KEY_SIZE);
const order = {
  slot: 0,
  scale: "raid",
  region: "meadow",
  difficulty: "hard",
  consumables: [{ item: "boar_stew", count: 1 }],
  loadout: {
    weapons: [
      {
        id: "sword",
        upgrade: 2,
        parts: [{ socket: "edge", part: "keen_edge" }],
        modules: ["focus"],
      },
    ],
    armour: "leather",
    bag: { id: "satchel", placements: [{ item: "bone_broth", x: 0, y: 1, rotated: true }] },
  },
};

function hub(): sortie.Kingdom {
  const kingdom = new Kingdom(Content.builtin(), 7);
  kingdom.recruit(0, 0, { level: 5 });
  kingdom.grant(500, order.consumables);
  return kingdom;
}

function withWeather(terms: Partial<sortie.Terms>): sortie.Preflight {
  const preflight = new Preflight();
  const contribute = () => ({ id: "weather", contextKey: "sky", ...terms });
  preflight.addContributor("weather", { revision: "1", contribute });
  return preflight;
}

test("a plan holds a contributor's context and price, and launches once", () => {
  const kingdom = hub();
  const context = {
    wind: { speed: 2.5, gusts: [true, -3] },
    kind: new sortie.ContextId("clear"),
    note: "맑음",
  };
  const preflight = withWeather({ context, extraCost: 25 });
  const plan = preflight.run(kingdom, 0, order).seal(key);
  const opened = Briefing.openPlan(key, plan);
  assert.deepEqual(
    opened
      .context("sky")
      .map((it) => `${it.depth} ${it.key} ${it.kind} ${it.text || it.real || it.integer}`),
    [
      "0 wind map 0",
      "1 speed real 2.5",
      "1 gusts list 0",
      "2  flag 1",
      "2  integer -3",
      "0 kind id clear",
      "0 note text 맑음",
    ],
  );
  const launch = () =>
    kingdom.launch(0, key, plan, order.loadout, preflight.revisions(), opened.receipt());
  assert.equal(launch(), opened.summary().ticket);
  assert.equal(`${kingdom.summary().gold}`, `${500 - 100 - 50 - 25}`);
  assertRefused("plan_used", launch);
});

test("a contributor's error, a validator's and a full list are reasons", () => {
  const preflight = withWeather({ errors: [{ code: "storm", text: "폭".repeat(200) }] });
  preflight.addValidator((draft) => draft.refuse("curfew", "", ""));
  const consumables = Array(sortie.LAUNCH_MAX_CONSUMABLES + 1).fill(order.consumables[0]);
  const draft = preflight.run(hub(), 0, { ...order, consumables });
  const reasons = new Map(draft.reasons().map(({ code, text }) => [code, text]));
  assert.ok(reasons.has("over_capacity") && reasons.has("curfew"));
  assert.equal(reasons.get("storm"), "폭".repeat(85));
  assertRefused("launch_refused", () => draft.seal(key));
});

test("a check takes the game's dice, and a malformed one names its column", () => {
  const check = Check.parse("check cha 10 -> :gift", "2d6");
  const { faces, total, gotoLabel } = check.resolve(3, [4, 5]);
  assert.deepEqual([faces, total, gotoLabel], [[4, 5], 12, "gift"]);
  assert.ok(check.chance(null).warnings > 0 && check.chance(0).warnings === 0);
  assert.throws(() => Check.parse("check cha ten -> :gift"), /See column 11/);
});

test("a volley follows its tuning", () => {
  const firstBlastS = (tuning: sortie.VolleyTuning) => {
    const volley = new sortie.Volley({ id: 1, radiusM: 1, bounces: 0, hitCapacity: 1 }, tuning);
    volley.throw({ origin: { x: 0, y: 0 }, target: { x: 6, y: 0 }, startS: 0 });
    return volley.poll(100)[0].timeS;
  };
  const tuning = sortie.VolleyTuning.default();
  tuning.set("throw_speed_mps", 3);
  assert.equal(firstBlastS(tuning), 2);
});

test("the self-care loop has the player drink, even after a look-up has thrown", () => {
  const care = new SelfCare();
  const done: string[] = [];
  let nowMs = 0;
  const host: sortie.SelfCareHost = {
    observe: () => ({
      nowMs,
      health: 10,
      maxHealth: 120,
      stamina: 60,
      dexterity: 60,
      strength: 120,
    }),
    lookUp: (step, subject) => (step.kind === "look_up_potion" && subject === "agility" ? 99n : 0),
    carryOut: (step, subject) => done.push(`${step.kind} ${subject} ${step.item}`),
  };
  assert.throws(
    () => care.run({ ...host, lookUp: () => assert.fail("no inventory") }),
    /no inventory/,
  );
  for (; nowMs < 5000; nowMs += 50) care.run(host);
  assert.ok(done.includes("drink agility 99"), done.join());
});

test("a battle view shows every hp of a monster once, and then its death", () => {
  const kingdom = hub();
  kingdom.setLevel(0, 0, 1);
  kingdom.dispatch(0, 0, "meadow");
  const view = new sortie.BattleView();
  let shown = sortie.Amount.zero;
  view.onHit = (damage) => (shown = shown.add(damage));
  const { maxHp } = kingdom.snapshot(0).quarry;
  for (let nowMs = 0; view.monsterPose !== "fallen" && nowMs < 600_000; nowMs += 250) {
    kingdom.settle(nowMs);
    view.observe(kingdom.snapshot(0));
    view.animate(0.25);
  }
  assert.deepEqual([`${shown}`, view.gauge], [`${maxHp}`, 0]);
  view.animate(1);
  assert.equal(view.monsterPose, "fighting");
});

function started(storage: sortie.SaveStorage): sortie.Session {
  const session = new Session(Content.builtin(), storage);
  session.on("newGame", () => session.kingdom.recruit(session.nowMs, 0, { level: 5 }));
  session.start();
  return session;
}

test("a session keeps its game in files", async () => {
  const folder = `${mkdtempSync("saves-")}/new`;
  const first = started(new FileStorage(folder));
  first.kingdom.grant(5);
  await first.saveDurably();
  assert.equal(`${started(new FileStorage(folder)).kingdom.summary().gold}`, "5");
  assert.deepEqual(readdirSync(folder), ["kingdom.save", "kingdom.save.backup"]);
});

test("a handler that throws stops no other, and work that is only promised is no save", async () => {
  const session = started(new MemoryStorage());
  let polls = 0;
  session.on("polled", () => assert.fail("a broken panel"));
  session.on("polled", () => polls++);
  assert.throws(() => session.poll(), /a broken panel/);
  assert.equal(polls, 1);
  session.on("saving", async () => {});
  await assert.rejects(session.saveDurably(), /"saving" must not be asynchronous/);
  assert.throws(
    () => started({ read: () => undefined, write: async () => {} }),
    /write must not be asynchronous/,
  );
  // @ts-expect-error: what plain JavaScript can pass.
  assert.throws(() => session.on("poled", () => {}), /no event "poled"/);
});

test("a saving handler hands over its data as it is removed", () => {
  const session = started(new MemoryStorage());
  session.on("saving", () => (session.hostData = Uint8Array.of(4)))();
  assert.deepEqual(sortie.saveHostData(session.export()), Uint8Array.of(4));
});
