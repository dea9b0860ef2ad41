/* Recipes for the player's own device. Each is followed by what it must achieve. */
#include <string.h>

#include "game.h"

static void first_launch(uint64_t random_seed) {
    if (disk.size > 0) {
        load_game();
    } else {
        make_kingdom(random_seed, NULL, 0);
        must(sortie_recruit(kingdom, content, now, 0, &(SortieRecruit){.level = 1}));
        must(sortie_dispatch(kingdom, content, now, 0, "meadow"));
        save_game();
    }
}

static void test_first_launch(void) {
    disk.size = 0;
    first_launch(1);
    uint64_t first = digest();
    expect(snapshot(0).status == SORTIE_WARRIOR_STATUS_ADVANCING);
    first_launch(2);
    expect(digest() == first);
}

static void import_hero(uint32_t slot, uint64_t hero_id, uint32_t level, const char *reached) {
    SortieDungeon dungeon;
    must(sortie_content_dungeon(content, reached, &dungeon));
    SortieRecruit hero = {.level = level, .record = dungeon.first_record, .tag = hero_id};
    must(sortie_recruit(kingdom, content, now, slot, &hero));
    must(sortie_grant(kingdom, content, 900, &(SortieStack){.item = "bread", .count = 4}, 1));
}

static void test_import(void) {
    content = open_pack("small");
    make_kingdom(7, NULL, 0);
    import_hero(4, UINT64_MAX, 10, "mine");
    expect(snapshot(4).tag == UINT64_MAX && summary().gold == 900 && summary().bag_items == 4);
    must(sortie_dispatch(kingdom, content, now, 4, "mine"));
    expect(sortie_dispatch(kingdom, content, now, 4, "keep") == SORTIE_ERROR_UNREACHED);
}

static SortieUnseen daily_return(void) {
    SortieUnseen night;
    must(sortie_settle(kingdom, content, now, NULL));
    must(sortie_peek(kingdom, content, &night));
    return night; /* Show night.away_ms and night.report.total. */
}

static void close_the_panel(const SortieUnseen *night) {
    must(sortie_acknowledge(kingdom, night->number));
    save_game();
}

static void test_daily_return(void) {
    now += 8 * HOUR;
    uint64_t gold = daily_return().report.total.gold;
    save_game();
    load_game();
    SortieUnseen night = daily_return();
    expect(gold > 0 && night.report.total.gold == gold && night.away_ms == 8 * HOUR);
    close_the_panel(&night);
    load_game();
    expect(daily_return().away_ms == 0);
}

static SortieStatus level_up(uint32_t slot, uint64_t price) {
    if (summary().gold < price) return SORTIE_ERROR_NOT_ENOUGH;
    SortieStatus raised = sortie_set_level(kingdom, content, now, slot, snapshot(slot).level + 1);
    return raised == SORTIE_OK ? sortie_spend(kingdom, content, price, NULL, 0) : raised;
}

static void test_levels(void) {
    expect(level_up(0, 10) == SORTIE_ERROR_NOT_ENOUGH);
    must(sortie_grant(kingdom, content, 25, NULL, 0));
    must(level_up(0, 10));
    expect(snapshot(0).level == 2);
    must(sortie_set_level(kingdom, content, now, 0, 60));
    expect(level_up(0, 10) == SORTIE_ERROR_OUT_OF_RANGE && summary().gold == 15);
}

static void prestige(uint32_t rank) {
    SortieModifiers bonus = {.atk_percent = 100 + 50 * rank, .health_percent = 100,
                             .gold_percent = 100 + 100 * rank, .farm_speed_percent = 100};
    for (uint32_t slot = 0; slot < SORTIE_WARRIORS; slot++) {
        if (!has_warrior(slot)) continue;
        SortieRecruit reborn = {.level = 1, .tag = snapshot(slot).tag};
        must(sortie_collect(kingdom, content, now, slot, NULL));
        must(sortie_dismiss(kingdom, content, now, slot));
        must(sortie_recruit(kingdom, content, now, slot, &reborn));
        must(sortie_set_modifiers(kingdom, content, now, slot, &bonus));
    }
    must(sortie_spend(kingdom, content, summary().gold, NULL, 0));
}

static void test_prestige(void) {
    now += HOUR;
    prestige(2);
    SortieSnapshot hero = snapshot(1);
    expect(hero.level == 1 && hero.record == 0 && hero.atk == 26 && hero.tag == 101);
    expect(summary().gold == 0 && summary().gold_earned > 0);
}

static const char *translation(const char *id) { return strcmp(id, "dew_slime") ? NULL : "이슬 슬라임"; }

static const char *monster_name(const char *id, SortieMonster *monster) {
    must(sortie_content_monster(content, id, monster));
    return translation(id) ? translation(id) : monster->name;
}

static void test_names(void) {
    SortieMonster monster;
    SortieSnapshot hero = snapshot(0);
    expect(strcmp(monster_name(hero.quarry.monster, &monster), "이슬 슬라임") == 0);
    expect(strcmp(monster_name("horned_hare", &monster), "Horned Hare") == 0);
}

static void repair_the_clock(bool support_agreed) {
    SortieReport report;
    must(sortie_settle(kingdom, content, now, &report));
    if (report.behind_ms > DAY && support_agreed) must(sortie_rebase_clock(kingdom, content, now));
}

static void test_wrong_clock(void) {
    must(sortie_settle(kingdom, content, now + 700 * DAY, NULL));
    uint64_t kills = summary().stages_cleared;
    for (int agreed = 0; agreed < 2; agreed++) {
        repair_the_clock(agreed);
        now += HOUR;
        must(sortie_settle(kingdom, content, now, NULL));
        expect(agreed ? summary().stages_cleared > kills : summary().stages_cleared == kills);
    }
}

void play_recipes(void) {
    void (*tests[])(void) = {test_first_launch, test_import, test_daily_return, test_levels,
                             test_prestige,     test_names,  test_wrong_clock};
    for (size_t i = 0; i < COUNT(tests); i++) {
        new_game();
        tests[i]();
    }
}
