// The calls of tests/tests/games/scenario.rs.
import { Check, Content, Kingdom, MOST_RANKS, Volley } from "sortie-core";

const SEED = 0x5eed_0123_4567_89abn;
const START_MS = 1_800_000_000_000;
const HOUR_MS = 3_600_000;
const LONG_GAP_MS = 5_000_000_007;
const END_MS = START_MS + 8 * HOUR_MS + LONG_GAP_MS;

const hex = (value: number | bigint, digits: number) => value.toString(16).padStart(digits, "0");

type Pack = Uint8Array | ArrayBuffer;

export function transcript(smallGame: Pack, endlessGame: Pack): string {
  const lines = [...battle(), ...checks(), ...volley(), ...growth(Content.open(smallGame))];
  lines.push(...endless(new Kingdom(Content.open(endlessGame), SEED)));
  return `${lines.join("\n")}\n`;
}

function* battle() {
  const kingdom = new Kingdom(Content.builtin(), SEED);
  const foods = ["bone_broth", "boar_stew", "pickled_poison_herb"];
  kingdom.grant(
    0,
    foods.map((item) => ({ item, count: 2 })),
  );
  const roster = [
    [1, 0, "meadow"],
    [4, 0, "meadow"],
    [7, 138, "mine"],
    [60, 138, "forest"],
  ] as const;
  for (const [slot, [level, record, dungeon]] of roster.entries()) {
    kingdom.recruit(START_MS, slot, { level, record, innateAtkMilli: 1500, tag: 100 + slot });
    kingdom.dispatch(START_MS, slot, dungeon);
  }
  kingdom.equip(START_MS, 1, { atkMilli: 12_750, element: "fire", recoveryPercent: 59 });
  kingdom.setModifiers(START_MS, 3, {
    atkPercent: 150,
    healthPercent: 100_000,
    goldPercent: 250,
    farmSpeedPercent: 300,
  });
  for (const food of foods) kingdom.feed(START_MS + 60_000, 0, food);
  kingdom.feed(START_MS + 60_000, 3, "pickled_poison_herb");
  yield* play(kingdom, false);
  yield `digest ${hex(kingdom.digest(), 16)}`;
}

function* growth(content: Content) {
  const kingdom = new Kingdom(content, SEED);
  kingdom.grant(0, [
    { item: "bread", count: 9000 },
    { item: "pickle", count: 1 },
  ]);
  const roster = [
    [1, 0, "meadow", 8000, true],
    [1, 0, "meadow", 0, true],
    [5, 3, "fair", 300, true],
    [2, 3, "forest", 700, false],
  ] as const;
  for (const [slot, [level, record, dungeon, meals, advances]] of roster.entries()) {
    kingdom.recruit(START_MS, slot, { level, record });
    kingdom.provision(START_MS, slot, "bread", meals);
    kingdom.setAdvance(START_MS, slot, advances);
    kingdom.dispatch(START_MS, slot, dungeon);
  }
  kingdom.setModifiers(START_MS, 3, {
    goldPercent: 105,
    xpPercent: 33,
    dropsPercent: 137,
    damagePercent: 60,
  });
  kingdom.grantXp(START_MS, 3, 1234);
  kingdom.feed(START_MS, 2, "pickle");
  const next = kingdom.forecast(0);
  yield `forecast ${next.levelAtMs} ${next.lastMealAtMs}`;
  yield* play(kingdom, true);
  for (const { item, count } of kingdom.bag()) yield `bag ${item} ${count}`;
  yield `digest ${hex(kingdom.digest(), 16)}`;
}

/** A night, a long gap, a save, a load and the collection of four sacks. */
function* play(kingdom: Kingdom, grows: boolean) {
  for (const nowMs of [START_MS + 8 * HOUR_MS, END_MS]) {
    const { total } = kingdom.settle(nowMs);
    yield `settle ${total.kills} ${total.falls} ${total.gold} ${total.drops}`;
    if (grows) yield `growth ${total.xp} ${total.levels} ${total.meals} ${total.conquests}`;
  }
  yield* saveAndLoad(kingdom);
  for (let slot = 0; slot < 4; slot++) {
    const { number, gold, drops } = kingdom.collect(END_MS + HOUR_MS, slot);
    yield `collect ${number} ${gold} ${drops}`;
  }
}

function* saveAndLoad(kingdom: Kingdom) {
  const save = kingdom.save();
  yield `save ${Array.from(save, (byte) => hex(byte, 2)).join("")}`;
  kingdom.reset(0);
  kingdom.load(save);
}

function* endless(kingdom: Kingdom) {
  function climber() {
    const { quarry: it, wall, atk, health, sackGold } = kingdom.snapshot(0);
    const place = `${it.floor} ${it.offset} ${wall.floor} ${it.pauseLeftMs} ${it.limitLeftMs}`;
    return `climber ${place} ${it.hpLeft} ${atk} ${health} ${sackGold}`;
  }
  function* climb(toMs: number) {
    const { kills, falls, timeouts, floors, ranks, gold, goldSpent } = kingdom.settle(toMs).total;
    yield `climb ${kills} ${falls} ${timeouts} ${floors} ${ranks} ${gold} ${goldSpent}`;
    yield climber();
  }

  kingdom.recruit(START_MS, 0, { level: 1 });
  kingdom.setAdvance(START_MS, 0, true);
  kingdom.dispatch(START_MS, 0, "tower");
  kingdom.feedFromHost(START_MS, 0, "advert");
  kingdom.strike(START_MS + 600, 0, 7);
  yield climber();

  let nowMs = START_MS + 60_000;
  yield* climb(nowMs);
  for (const { upgrade, ranks, price, atk } of kingdom.offers(0, MOST_RANKS)) {
    yield `offer ${upgrade} ${ranks} ${price} ${atk}`;
  }
  const swords = kingdom.buy(nowMs, 0, "sword", MOST_RANKS);
  const { floorAtMs, fallAtMs } = kingdom.forecastWithin(0, HOUR_MS);
  const richAtMs = kingdom.forecastGold(0, 1000, HOUR_MS);
  yield `buy ${swords.ranks} ${swords.price} ${floorAtMs} ${fallAtMs} ${richAtMs}`;

  kingdom.setAutoBuyAll(nowMs, 0, true);
  for (const gapMs of [HOUR_MS / 10, 8 * HOUR_MS, LONG_GAP_MS]) {
    nowMs += gapMs;
    yield* climb(nowMs);
  }
  for (const { upgrade, count } of kingdom.peekRanks()) yield `ranks ${upgrade} ${count}`;

  yield* saveAndLoad(kingdom);
  kingdom.challenge(nowMs, 0);
  kingdom.strike(nowMs + 600, 0, "1e1000");
  yield climber();
  kingdom.setFloor(nowMs + 600, 0, 700);
  nowMs += 2000;
  yield* climb(nowMs);

  const renown = kingdom.prestige(nowMs, 0);
  const relics = kingdom.buy(nowMs, 0, "relic", MOST_RANKS);
  yield `prestige ${renown} ${relics.ranks} ${relics.price}`;
  yield* climb(nowMs + HOUR_MS);
  yield `digest ${hex(kingdom.digest(), 16)}`;
}

function* checks() {
  const generator = { state: 7n };
  for (const line of [
    "check cha 10 else=snub -> :gift",
    "check 힘 21 dice=4d6kh3+1 bonus=-2 -> :lift",
  ]) {
    const check = Check.parse(line);
    const { ways, outcomes } = check.chance(8);
    yield `check ${ways}/${outcomes} ${check.roll(8, generator).line()}`;
  }
}

function* volley() {
  const bits = (value: number) => hex(new BigUint64Array(Float64Array.of(value).buffer)[0], 16);
  const thrown = new Volley({ id: 9, radiusM: 1.5, bounces: 2, hitCapacity: 8 });
  for (const [x, z, startS] of [
    [6, 0, 0],
    [5, 2.25, 0.125],
    [4.5, -3, 0.25],
  ]) {
    thrown.throw({ origin: { x: 0, y: 0 }, target: { x, y: 0, z }, startS });
  }
  const enemies = Array.from({ length: 8 }, (_, id) => ({
    id,
    position: { x: 4 + id, y: 0, z: 0.5 },
  }));
  for (const explosion of thrown.explosions()) {
    const { timeS, position } = explosion;
    const struck = thrown.strike(explosion, enemies).length;
    yield `explosion ${bits(timeS)} ${bits(position.x)} ${bits(position.z)} ${struck}`;
  }
}
