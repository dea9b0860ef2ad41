/* Recipes for levels, provisions and events, in the tables of tests/hosts/small-game. Each is
 * followed by what it must achieve. */
#include <string.h>

#include "game.h"

#define SATURDAY (FRIDAY + 16 * HOUR)
#define MONDAY (SATURDAY + 2 * DAY)

static void start(const char *pack, uint32_t level) {
    now = FRIDAY;
    content = open_pack(pack);
    make_kingdom(7, NULL, 0);
    must(sortie_grant(kingdom, content, 0, &(SortieStack){.item = "bread", .count = 5000}, 1));
    must(sortie_recruit(kingdom, content, now, 0, &(SortieRecruit){.level = level}));
    must(sortie_dispatch(kingdom, content, now, 0, "meadow"));
}

static SortieTally settle(uint64_t at_ms) {
    SortieReport report;
    must(sortie_settle(kingdom, content, at_ms, &report));
    return report.total;
}

static void send_off_for_the_night(uint32_t slot, uint32_t meals) {
    must(sortie_provision(kingdom, content, now, slot, "bread", meals));
    must(sortie_set_advance(kingdom, content, now, slot, 1));
    save_game();
}

static double xp_bar(uint32_t slot) {
    SortieSnapshot hero = snapshot(slot);
    return hero.xp_to_next ? (double)hero.xp / (double)hero.xp_to_next : 1;
}

static void test_night(void) {
    start("small", 1);
    must(sortie_grant_xp(kingdom, content, now, 0, 10));
    expect(xp_bar(0) == 0.25);
    send_off_for_the_night(0, 5000);
    SortieTally night = settle(now + 8 * HOUR);
    expect(night.levels >= 5 && night.meals > 0 && night.conquests >= 3 && night.falls == 0);
    uint64_t away = digest();
    load_game();
    for (uint64_t at_ms = now; at_ms <= now + 8 * HOUR; at_ms += 1000) settle(at_ms);
    expect(digest() == away);
    must(sortie_set_level(kingdom, content, now, 0, 10));
    expect(xp_bar(0) == 1);
}

static void wear_armour(uint32_t slot, uint32_t percent_blocked) {
    SortieModifiers modifiers = snapshot(slot).modifiers;
    /* At least 1, since a field of 0 means its default of 100. */
    modifiers.damage_percent = percent_blocked < 100 ? 100 - percent_blocked : 1;
    must(sortie_set_modifiers(kingdom, content, now, slot, &modifiers));
}

static void set_health_percent(uint32_t percent) {
    SortieModifiers modifiers = snapshot(0).modifiers;
    modifiers.health_percent = percent;
    must(sortie_set_modifiers(kingdom, content, now, 0, &modifiers));
}

static uint64_t wounds_after_a_while(uint32_t percent_blocked) {
    start("small", 1);
    wear_armour(0, percent_blocked);
    settle(now += 20000);
    return snapshot(0).max_health - snapshot(0).health;
}

static void test_armour(void) {
    uint64_t armoured = wounds_after_a_while(50), bare = wounds_after_a_while(0);
    expect(armoured > 0 && armoured == bare / 2);
    uint64_t health = snapshot(0).health;
    for (uint32_t blocked = 99; blocked <= 101; blocked++) {
        wear_armour(0, blocked);
        expect(snapshot(0).modifiers.damage_percent == 1);
    }
    wear_armour(0, 0);
    expect(snapshot(0).health == health);
    set_health_percent(10);
    set_health_percent(100);
    expect(snapshot(0).health > health);
}

static uint64_t when_to_notify(void) {
    uint64_t first = SORTIE_NEVER;
    must(sortie_settle(kingdom, content, now, NULL));
    for (uint32_t slot = 0; slot < SORTIE_WARRIORS; slot++) {
        SortieForecast next;
        if (!has_warrior(slot)) continue;
        must(sortie_forecast(kingdom, content, slot, &next));
        if (next.cap_at_ms < first) first = next.cap_at_ms;
        if (next.last_meal_at_ms < first) first = next.last_meal_at_ms;
    }
    save_game();
    return first;
}

/* What a player finds who opens the saved game only then. */
static SortieTally return_at(uint64_t at_ms) {
    load_game();
    return settle(at_ms);
}

static void test_notification(void) {
    start("capped", 1);
    send_off_for_the_night(0, 100);
    uint64_t at_ms = when_to_notify();
    expect(at_ms > now + 10 * MINUTE && return_at(at_ms - 1).meals == 99 && return_at(at_ms).meals == 100);

    start("capped", 1);
    send_off_for_the_night(0, 5000);
    at_ms = when_to_notify();
    expect(at_ms == now + 12 * HOUR && return_at(at_ms + 1).discarded.offline_cap_ms == 1);

    new_game();
    expect(when_to_notify() == now + 3650 * 24 * (uint64_t)HOUR);

    start("fall-capped", 1);
    at_ms = when_to_notify();
    expect(at_ms > now + MINUTE && return_at(at_ms).discarded.fall_cap_ms == 0);
    expect(return_at(at_ms + 1).discarded.fall_cap_ms == 1);
    must(sortie_recall(kingdom, content, now, 0));
    expect(when_to_notify() == SORTIE_NEVER);
}

/* Returns the time left, or 0 if there is no event. */
static uint64_t event_banner(SortieTimedEvent *event) {
    must(sortie_content_current_event(content, now, event));
    return event->id[0] ? event->end_ms - now : 0;
}

static void test_weekend(void) {
    start("fair-retired", 10);
    send_off_for_the_night(0, 0);
    uint64_t before = settle(SATURDAY).gold, weekend = settle(MONDAY).gold;
    uint64_t after = settle(MONDAY + DAY).gold;
    start("small", 10);
    send_off_for_the_night(0, 0);
    expect(weekend > 0 && settle(MONDAY + DAY).gold == before + 2 * weekend + after);

    SortieTimedEvent event;
    expect(event_banner(&event) == 0);
    now = MONDAY - HOUR;
    expect(event_banner(&event) == HOUR && strcmp(event.name, "Harvest Weekend") == 0);
}

static void send_the_stranded_home(void) {
    SortieAdjustment changes[256];
    uint32_t count;
    must(sortie_save_adjustments(content, disk.bytes, disk.size, changes, COUNT(changes), &count));
    for (uint32_t at = 0; at < count; at++) {
        if (changes[at].kind != SORTIE_ADJUSTMENT_KIND_DUNGEON_GONE) continue;
        must(sortie_dispatch(kingdom, content, summary().clock_ms, changes[at].slot, "meadow"));
    }
}

static uint32_t cleared(const char *dungeon) {
    SortieDungeonProgress progress;
    must(sortie_progress(kingdom, content, 0, dungeon, &progress));
    return progress.cleared;
}

/* He conquers everything, and is at the fair when an update takes it away and adds the keep. */
static void outlive_the_fair(const char *pack) {
    start(pack, 10);
    send_off_for_the_night(0, 5000);
    must(sortie_dispatch(kingdom, content, now += HOUR, 0, "fair"));
    settle(now += HOUR);
    expect(cleared("fair") == 2);
    save_game();
    content = open_pack("fair-retired");
    load_game();
    send_the_stranded_home();
}

static void test_retirement(void) {
    outlive_the_fair("fair-as-main");
    expect(cleared("keep") == 2);

    outlive_the_fair("fair-as-side");
    expect(cleared("mine") == 2 && cleared("keep") == 0);
    expect(strcmp(snapshot(0).quarry.dungeon, "meadow") == 0);
    expect(settle(now + HOUR).fought_ms == HOUR);
    save_game();
    content = open_pack("small");
    make_kingdom(0, disk.bytes, disk.size);
    must(sortie_load(kingdom, content, disk.bytes, disk.size, NULL));
    expect(cleared("fair") == 2);
}

void growth_recipes(void) {
    test_night();
    test_armour();
    test_notification();
    test_weekend();
    test_retirement();
}
