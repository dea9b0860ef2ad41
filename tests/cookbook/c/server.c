/* Recipes for a studio's servers and support desk. Each is followed by what it must achieve. */
#include "game.h"

static const Save *better_save(const Save *local, const Save *cloud) {
    SortieSaveInfo info;
    SortieSaveChoice choice;
    if (sortie_save_info(cloud->bytes, cloud->size, &info) != SORTIE_OK) return local;
    if (sortie_save_info(local->bytes, local->size, &info) != SORTIE_OK) return cloud;
    must(sortie_save_compare(local->bytes, local->size, cloud->bytes, cloud->size, &choice));
    if (choice == SORTIE_SAVE_CHOICE_ASK_PLAYER) return NULL;
    return choice == SORTIE_SAVE_CHOICE_TAKE_OTHER ? cloud : local;
}

static void go_on_with(const Save *chosen, const Save *given_up) {
    disk = *chosen;
    load_game();
    must(sortie_supersede(kingdom, given_up->bytes, given_up->size));
    save_game();
}

static void test_cloud_saves(void) {
    static Save early, late, trained;
    early = disk;
    must(sortie_settle(kingdom, content, now + HOUR, NULL));
    save_game();
    late = disk;
    expect(better_save(&early, &late) == &late && better_save(&late, &early) == &late);

    /* On another device he killed less, but was raised a level. */
    disk = early;
    load_game();
    must(sortie_set_level(kingdom, content, now, 0, 2));
    save_game();
    trained = disk;
    expect(better_save(&late, &trained) == &trained);

    /* On the first device the player has bought something too. */
    disk = late;
    load_game();
    extras.gems = 100;
    save_game();
    late = disk;
    expect(better_save(&late, &trained) == NULL);
    go_on_with(&trained, &late);
    expect(better_save(&late, &disk) == &disk && better_save(&trained, &disk) == &disk);

    late.bytes[40] ^= 1;
    expect(better_save(&early, &late) == &early && better_save(&late, &early) == &early);
    make_kingdom(8, NULL, 0);
    save_game();
    expect(better_save(&early, &disk) == NULL);
}

/* A real log holds every command; this game has only these two. */
static struct Entry {
    uint64_t at_ms;
    bool collects;
} entries[4096];
static size_t entry_count;
static uint64_t last_logged;

static void log_entry(uint64_t at_ms, bool collects) {
    expect(entry_count < COUNT(entries));
    entries[entry_count++] = (struct Entry){at_ms, collects};
    last_logged = at_ms;
}

static void log_settle(uint64_t at_ms) { log_entry(at_ms, false); }

static void client_poll(void) {
    uint64_t previous = summary().clock_ms;
    SortieReport report;
    must(sortie_settle(kingdom, content, now, &report));
    bool overdue = now > last_logged + 10 * MINUTE; /* Any span under `offline_cap_ms`. */
    if (overdue) log_settle(previous);
    if (overdue || report.total.falls > 0) log_settle(now);
}

static bool server_agrees(uint64_t claimed_digest) {
    load_game(); /* The last save that the server accepted. */
    for (size_t i = 0; i < entry_count; i++) {
        must(sortie_settle(kingdom, content, entries[i].at_ms, NULL));
        if (entries[i].collects) must(sortie_collect(kingdom, content, entries[i].at_ms, 0, NULL));
    }
    return digest() == claimed_digest;
}

/* As one settlement, these 13 hours would pass either cap. The day that follows does. */
static void check_a_client_under(const char *pack) {
    content = open_pack(pack);
    make_kingdom(7, NULL, 0);
    must(sortie_recruit(kingdom, content, now, 0, &(SortieRecruit){.level = 1}));
    must(sortie_dispatch(kingdom, content, now, 0, "meadow"));
    save_game();
    entry_count = 0;
    last_logged = now;
    for (int poll = 0; poll < 13 * 120; poll++) {
        now += 30000;
        client_poll();
    }
    expect(snapshot(0).falls > 3 && entry_count < 13 * 60);
    now += DAY;
    client_poll();
    expect(ledger().discarded.fall_cap_ms + ledger().discarded.offline_cap_ms > 0);
    must(sortie_collect(kingdom, content, now, 0, NULL));
    log_entry(now, true);
    uint64_t honest = digest();
    must(sortie_grant(kingdom, content, 1, NULL, 0));
    uint64_t cheating = digest();
    expect(server_agrees(honest) && !server_agrees(cheating));
}

static void test_server_check(void) {
    check_a_client_under("one-fall");
    check_a_client_under("capped");
}

static void open_across_the_update(uint64_t cut_over_ms) {
    SortieSaveInfo info;
    must(sortie_save_info(disk.bytes, disk.size, &info));
    content = open_pack(info.revision == 1 ? "revision-1" : "revision-2");
    load_game();
    if (info.revision == 1 && now >= cut_over_ms) {
        must(sortie_settle(kingdom, content, cut_over_ms, NULL));
        save_game();
        content = open_pack("revision-2");
        load_game();
    }
    must(sortie_settle(kingdom, content, now, NULL));
}

/* In revision 2, the meadow pays ten times the gold. */
static void test_cut_over(void) {
    uint64_t cut_over_ms = now + DAY;
    SortieTally first_day, both_days;
    must(sortie_forecast_yield(kingdom, content, 1, "meadow", DAY, &first_day));
    must(sortie_forecast_yield(kingdom, content, 1, "meadow", 2 * DAY, &both_days));
    now += 2 * DAY;
    for (int start = 0; start < 2; start++) {
        open_across_the_update(cut_over_ms);
        expect(snapshot(1).sack_gold == first_day.gold + 10 * (both_days.gold - first_day.gold));
        save_game();
    }
}

static bool all_gold_is_accounted_for(void) {
    uint64_t found = summary().gold_earned;
    for (uint32_t slot = 0; slot < SORTIE_WARRIORS; slot++) {
        if (has_warrior(slot)) found += snapshot(slot).sack_gold;
    }
    return found == ledger().gold_looted; /* If so, ledger().discarded says where the time went. */
}

static void test_ticket(void) {
    must(sortie_collect(kingdom, content, now + 8 * HOUR, 0, NULL));
    must(sortie_settle(kingdom, content, now, NULL));
    expect(all_gold_is_accounted_for() && ledger().gold_looted > summary().gold_earned);
    expect(ledger().discarded.fall_cap_ms == 0 && ledger().calls_behind == 1);
}

void server_recipes(void) {
    void (*tests[])(void) = {test_cloud_saves, test_server_check, test_cut_over, test_ticket};
    for (size_t i = 0; i < COUNT(tests); i++) {
        new_game();
        tests[i]();
    }
}
