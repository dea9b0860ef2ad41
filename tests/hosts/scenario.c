/* The shared scenario of tests/tests/games/scenario.rs, over sortie.h. It must print
 * tests/golden/scenario.txt, scenario-growth.txt and scenario-endless.txt on every target, so it uses
 * nothing from the C library. */
#include "scenario.h"

#include <stddef.h>

#include "sortie.h"

#define COUNT(array) ((uint32_t)(sizeof(array) / sizeof *(array)))

#define MUST(call)                                                                                 \
    do {                                                                                           \
        SortieStatus status = (call);                                                              \
        if (status != SORTIE_OK) return failed(#call, status);                                     \
    } while (0)

#define SEED UINT64_C(0x5EED0123456789AB)
#define START_MS UINT64_C(1800000000000)
#define HOUR_MS UINT64_C(3600000)
/* Past 2^32. */
#define LONG_GAP_MS UINT64_C(5000000007)

/* All games use the same storage, since the smallest board has room for only one. */
static uint64_t content_storage[2048], kingdom_storage[SORTIE_KINGDOM_SIZE / 8];
static SortieContent *const content = (SortieContent *)content_storage;
static SortieKingdom *const kingdom = (SortieKingdom *)kingdom_storage;

static void put_text(const char *text) {
    while (*text) scenario_put(*text++);
}

static void put_decimal(uint64_t number) {
    if (number >= 10) put_decimal(number / 10);
    scenario_put((char)('0' + number % 10));
}

static void put_hex(uint64_t number, int digits) {
    while (digits--) scenario_put("0123456789abcdef"[number >> 4 * digits & 15]);
}

static void put_field(uint64_t number) {
    scenario_put(' ');
    put_decimal(number);
}

static void put_amount(SortieAmountWord amount) {
    static char text[32];
    uint32_t size;
    sortie_amount_print(amount, SORTIE_NOTATION_FULL, 0, SORTIE_ROUNDING_DOWN, NULL, text, sizeof text, &size);
    scenario_put(' ');
    put_text(text);
}

static void put_bits(double number) {
    union { double number; uint64_t bits; } both = {number};
    scenario_put(' ');
    put_hex(both.bits, 16);
}

static int failed(const char *call, SortieStatus status) {
    put_text(call);
    put_text(" failed: ");
    put_text(sortie_status_name(status));
    scenario_put('\n');
    return 1;
}

static int send_out(void) {
    static const SortieStack foods[] = {
        {.item = "bone_broth", .count = 2},
        {.item = "boar_stew", .count = 2},
        {.item = "pickled_poison_herb", .count = 2},
    };
    static const struct { uint32_t level, record; const char *dungeon; } roster[] = {
        {1, 0, "meadow"}, {4, 0, "meadow"}, {7, 138, "mine"}, {60, 138, "forest"},
    };
    static const SortieGear gear = {.atk_milli = 12750, .element = "fire", .recovery_percent = 59};
    static const SortieModifiers modifiers = {
        .atk_percent = 150, .health_percent = 100000, .gold_percent = 250, .farm_speed_percent = 300,
    };

    MUST(sortie_grant(kingdom, content, 0, foods, COUNT(foods)));
    for (uint32_t slot = 0; slot < COUNT(roster); slot++) {
        SortieRecruit recruit = {roster[slot].level, roster[slot].record, 1500, 100 + slot};
        MUST(sortie_recruit(kingdom, content, START_MS, slot, &recruit));
        MUST(sortie_dispatch(kingdom, content, START_MS, slot, roster[slot].dungeon));
    }
    MUST(sortie_equip(kingdom, content, START_MS, 1, &gear));
    MUST(sortie_set_modifiers(kingdom, content, START_MS, 3, &modifiers));
    for (uint32_t food = 0; food < COUNT(foods); food++) {
        MUST(sortie_feed(kingdom, content, START_MS + 60000, 0, foods[food].item));
    }
    MUST(sortie_feed(kingdom, content, START_MS + 60000, 3, "pickled_poison_herb"));
    return 0;
}

static int save_and_load(void) {
    static uint8_t save[4096];
    uint32_t size;
    MUST(sortie_save(kingdom, content, save, sizeof save, &size));
    put_text("save ");
    for (uint32_t at = 0; at < size; at++) put_hex(save[at], 2);
    scenario_put('\n');

    MUST(sortie_kingdom_init(kingdom, SORTIE_KINGDOM_SIZE, content, 0));
    MUST(sortie_load(kingdom, content, save, size, NULL));
    return 0;
}

/* A night, a long gap, a save, a load and the collection of four sacks. */
static int play(int grows) {
    const uint64_t end_ms = START_MS + 8 * HOUR_MS + LONG_GAP_MS;
    for (uint64_t now_ms = START_MS + 8 * HOUR_MS; now_ms <= end_ms; now_ms += LONG_GAP_MS) {
        SortieReport report;
        MUST(sortie_settle(kingdom, content, now_ms, &report));
        put_text("settle");
        put_field(report.total.kills);
        put_field(report.total.falls);
        put_field(report.total.gold);
        put_field(report.total.drops);
        scenario_put('\n');
        if (!grows) continue;
        put_text("growth");
        put_field(report.total.xp);
        put_field(report.total.levels);
        put_field(report.total.meals);
        put_field(report.total.conquests);
        scenario_put('\n');
    }

    if (save_and_load()) return 1;
    for (uint32_t slot = 0; slot < 4; slot++) {
        SortieReceipt receipt;
        MUST(sortie_collect(kingdom, content, end_ms + HOUR_MS, slot, &receipt));
        put_text("collect");
        put_field(receipt.number);
        put_field(receipt.gold);
        put_field(receipt.drops);
        scenario_put('\n');
    }
    return 0;
}

static int put_digest(void) {
    uint64_t digest;
    MUST(sortie_digest(kingdom, content, &digest));
    put_text("digest ");
    put_hex(digest, 16);
    scenario_put('\n');
    return 0;
}

static int battle(void) {
    MUST(sortie_content_builtin(content, sizeof content_storage));
    MUST(sortie_kingdom_init(kingdom, SORTIE_KINGDOM_SIZE, content, SEED));
    return send_out() || play(0) || put_digest();
}

static int send_out_to_grow(void) {
    static const SortieStack foods[] = {{.item = "bread", .count = 9000}, {.item = "pickle", .count = 1}};
    static const struct { uint32_t level, record; const char *dungeon; uint32_t meals, advances; } roster[] = {
        {1, 0, "meadow", 8000, 1}, {1, 0, "meadow", 0, 1}, {5, 3, "fair", 300, 1}, {2, 3, "forest", 700, 0},
    };
    static const SortieModifiers modifiers = {
        .atk_percent = 100, .health_percent = 100, .gold_percent = 105, .farm_speed_percent = 100,
        .xp_percent = 33, .drops_percent = 137, .damage_percent = 60,
    };

    MUST(sortie_grant(kingdom, content, 0, foods, COUNT(foods)));
    for (uint32_t slot = 0; slot < COUNT(roster); slot++) {
        SortieRecruit recruit = {.level = roster[slot].level, .record = roster[slot].record};
        MUST(sortie_recruit(kingdom, content, START_MS, slot, &recruit));
        MUST(sortie_provision(kingdom, content, START_MS, slot, "bread", roster[slot].meals));
        MUST(sortie_set_advance(kingdom, content, START_MS, slot, roster[slot].advances));
        MUST(sortie_dispatch(kingdom, content, START_MS, slot, roster[slot].dungeon));
    }
    MUST(sortie_set_modifiers(kingdom, content, START_MS, 3, &modifiers));
    MUST(sortie_grant_xp(kingdom, content, START_MS, 3, 1234));
    MUST(sortie_feed(kingdom, content, START_MS, 2, "pickle"));

    SortieForecast next;
    MUST(sortie_forecast(kingdom, content, 0, &next));
    put_text("forecast");
    put_field(next.level_at_ms);
    put_field(next.last_meal_at_ms);
    scenario_put('\n');
    return 0;
}

static int put_bag(void) {
    SortieStack bag[8];
    uint32_t count;
    MUST(sortie_bag(kingdom, content, bag, COUNT(bag), &count));
    for (const SortieStack *stack = bag; stack < bag + count; stack++) {
        put_text("bag ");
        put_text(stack->item);
        put_field(stack->count);
        scenario_put('\n');
    }
    return 0;
}

static int growth(void) {
    /* The build lists the bytes of tests/golden/small-game.pack. */
    static const uint8_t pack[] = {
#include "small-game.inc"
    };
    MUST(sortie_content_open(content, sizeof content_storage, pack, sizeof pack));
    MUST(sortie_kingdom_init(kingdom, SORTIE_KINGDOM_SIZE, content, SEED));
    return send_out_to_grow() || play(1) || put_bag() || put_digest();
}

static int put_climber(void) {
    SortieSnapshot he;
    MUST(sortie_snapshot(kingdom, content, 0, &he));
    put_text("climber");
    put_field(he.quarry.floor);
    put_field(he.quarry.offset);
    put_field(he.wall.floor);
    put_field(he.quarry.pause_left_ms);
    put_field(he.quarry.limit_left_ms);
    put_amount(he.quarry.hp_left);
    put_amount(he.atk);
    put_amount(he.health);
    put_amount(he.sack_gold);
    scenario_put('\n');
    return 0;
}

static int climb(uint64_t now_ms) {
    SortieReport report;
    MUST(sortie_settle(kingdom, content, now_ms, &report));
    put_text("climb");
    put_field(report.total.kills);
    put_field(report.total.falls);
    put_field(report.total.timeouts);
    put_field(report.total.floors);
    put_field(report.total.ranks);
    put_amount(report.total.gold);
    put_amount(report.total.gold_spent);
    scenario_put('\n');
    return put_climber();
}

static int send_out_to_climb(void) {
    static const SortieRecruit recruit = {.level = 1};
    MUST(sortie_recruit(kingdom, content, START_MS, 0, &recruit));
    MUST(sortie_set_advance(kingdom, content, START_MS, 0, 1));
    MUST(sortie_dispatch(kingdom, content, START_MS, 0, "tower"));
    MUST(sortie_feed_from_host(kingdom, content, START_MS, 0, "advert"));
    MUST(sortie_strike(kingdom, content, START_MS + 600, 0, 7, NULL));
    return put_climber();
}

static int shop(uint64_t now_ms) {
    SortieOffer offers[8];
    uint32_t count;
    MUST(sortie_offers(kingdom, content, 0, SORTIE_MOST_RANKS, offers, COUNT(offers), &count));
    for (const SortieOffer *offer = offers; offer < offers + count; offer++) {
        put_text("offer ");
        put_text(offer->upgrade);
        put_field(offer->ranks);
        put_amount(offer->price);
        put_amount(offer->atk);
        scenario_put('\n');
    }

    SortiePurchase bought;
    SortieForecast next;
    uint64_t rich_at_ms;
    MUST(sortie_buy(kingdom, content, now_ms, 0, "sword", SORTIE_MOST_RANKS, &bought));
    MUST(sortie_forecast_within(kingdom, content, 0, HOUR_MS, &next));
    MUST(sortie_forecast_gold(kingdom, content, 0, 1000, HOUR_MS, &rich_at_ms));
    put_text("buy");
    put_field(bought.ranks);
    put_amount(bought.price);
    put_field(next.floor_at_ms);
    put_field(next.fall_at_ms);
    put_field(rich_at_ms);
    scenario_put('\n');
    MUST(sortie_set_auto_buy_all(kingdom, content, now_ms, 0, 1));
    return 0;
}

static int put_ranks(void) {
    SortieRanks bought[8];
    uint32_t count;
    MUST(sortie_peek_ranks(kingdom, content, bought, COUNT(bought), &count));
    for (const SortieRanks *ranks = bought; ranks < bought + count; ranks++) {
        put_text("ranks ");
        put_text(ranks->upgrade);
        put_field(ranks->count);
        scenario_put('\n');
    }
    return 0;
}

static int challenge(uint64_t now_ms) {
    SortieAmountWord damage;
    MUST(sortie_amount_parse("1e1000", SORTIE_ROUNDING_DOWN, &damage));
    MUST(sortie_challenge(kingdom, content, now_ms, 0));
    MUST(sortie_strike(kingdom, content, now_ms + 600, 0, damage, NULL));
    if (put_climber()) return 1;
    MUST(sortie_set_floor(kingdom, content, now_ms + 600, 0, 700));
    return 0;
}

static int prestige(uint64_t now_ms) {
    SortieAmountWord renown;
    SortiePurchase bought;
    MUST(sortie_prestige(kingdom, content, now_ms, 0, &renown));
    MUST(sortie_buy(kingdom, content, now_ms, 0, "relic", SORTIE_MOST_RANKS, &bought));
    put_text("prestige");
    put_amount(renown);
    put_field(bought.ranks);
    put_amount(bought.price);
    scenario_put('\n');
    return 0;
}

static int endless(void) {
    static const uint8_t pack[] = {
#include "endless-game.inc"
    };
    uint64_t now_ms = START_MS + 60000;
    MUST(sortie_content_open(content, sizeof content_storage, pack, sizeof pack));
    MUST(sortie_kingdom_init(kingdom, SORTIE_KINGDOM_SIZE, content, SEED));
    return send_out_to_climb() || climb(now_ms) || shop(now_ms) || climb(now_ms += HOUR_MS / 10) ||
           climb(now_ms += 8 * HOUR_MS) || climb(now_ms += LONG_GAP_MS) || put_ranks() || save_and_load() ||
           challenge(now_ms) || climb(now_ms += 2000) || prestige(now_ms) || climb(now_ms + HOUR_MS) ||
           put_digest();
}

static int checks(void) {
    static const char *const lines[] = {
        "check cha 10 else=snub -> :gift",
        "check 힘 21 dice=4d6kh3+1 bonus=-2 -> :lift",
    };
    const int32_t value = 8;
    uint64_t generator = 7;
    for (uint32_t line = 0; line < COUNT(lines); line++) {
        SortieCheck check;
        SortieChance chance;
        SortieCheckOutcome outcome;
        char text[128];
        uint32_t size;
        MUST(sortie_check_parse(lines[line], NULL, &check));
        MUST(sortie_check_chance(&check, &value, &chance));
        MUST(sortie_check_roll(&check, &value, &generator, &outcome));
        MUST(sortie_check_line(&outcome, NULL, NULL, NULL, text, sizeof text, &size));
        put_text("check");
        put_field(chance.ways);
        scenario_put('/');
        put_decimal(chance.outcomes);
        scenario_put(' ');
        put_text(text);
        scenario_put('\n');
    }
    return 0;
}

static int volley(void) {
    static const SortieVolleySetup setup = {.id = 9, .radius_m = 1.5, .bounces = 2, .hit_capacity = 8};
    static const SortieBomb bombs[] = {
        {.target = {6.0, 0.0, 0.0}, .start_s = 0.0},
        {.target = {5.0, 0.0, 2.25}, .start_s = 0.125},
        {.target = {4.5, 0.0, -3.0}, .start_s = 0.25},
    };
    static uint64_t storage[256];
    static SortieEnemy enemies[8];
    SortieVolley *volley = (SortieVolley *)storage;
    MUST(sortie_volley_init(volley, sizeof storage, &setup, NULL));
    for (uint32_t bomb = 0; bomb < COUNT(bombs); bomb++) {
        MUST(sortie_volley_throw(volley, &bombs[bomb]));
    }
    for (uint32_t id = 0; id < COUNT(enemies); id++) {
        enemies[id] = (SortieEnemy){.id = id, .position = {4.0 + id, 0.0, 0.5}};
    }

    SortieExplosion explosions[SORTIE_VOLLEY_MAX_EXPLOSIONS];
    uint32_t count;
    MUST(sortie_volley_explosions(volley, explosions, COUNT(explosions), &count));
    for (const SortieExplosion *next = explosions; next < explosions + count; next++) {
        uint64_t ids[COUNT(enemies)];
        uint32_t struck;
        MUST(sortie_volley_strike(volley, next, enemies, COUNT(enemies), ids, COUNT(ids), &struck));
        put_text("explosion");
        put_bits(next->time_s);
        put_bits(next->position.x);
        put_bits(next->position.z);
        put_field(struck);
        scenario_put('\n');
    }
    return 0;
}

int scenario_run(void) { return battle() || checks() || volley() || growth() || endless(); }
