/* Recipes that must pay exactly once, wherever the game is stopped. */
#include "game.h"

static void double_it(void) {
    SortieUnseen night;
    SortieStack loot[MAX_ITEMS];
    uint32_t count;
    must(sortie_peek(kingdom, content, &night));
    must(sortie_peek_items(kingdom, content, loot, MAX_ITEMS, &count));
    must(sortie_grant(kingdom, content, night.report.total.gold, loot, count));
    must(sortie_acknowledge(kingdom, night.number));
    save_game();
}

static Account *account;

/* Opens an account for a seed that the profile has not seen. */
static Account *account_of(uint64_t seed) {
    Account *found = profile.accounts;
    while (found->is_open && found->seed != seed) found++;
    if (!found->is_open) *found = (Account){.is_open = true, .seed = seed};
    return found;
}

static void double_it_into_the_profile(void) {
    SortieUnseen night;
    must(sortie_peek(kingdom, content, &night));
    save_game();
    profile.gold += night.report.total.gold;
    profile.items += night.report.total.drops; /* By item: sortie_peek_items. */
    account->doubled = night.number;
    save_profile();
    must(sortie_acknowledge(kingdom, night.number));
    save_game();
}

static void credit_receipts(void) {
    for (uint32_t slot = 0; slot < SORTIE_WARRIORS; slot++) {
        SortieReceipt receipt;
        must(sortie_last_receipt(kingdom, slot, &receipt));
        if (!receipt.for_host || receipt.number <= account->credited) continue;
        profile.gold += receipt.gold;
        profile.items += receipt.drops; /* By item: sortie_receipt_items. */
        account->credited_at_ms = receipt.at_ms;
    }
    account->credited = ledger().receipts;
    save_profile();
}

static void empty_the_sacks(uint64_t at_ms) {
    for (uint32_t slot = 0; slot < SORTIE_WARRIORS; slot++) {
        if (has_warrior(slot)) must(sortie_collect_for_host(kingdom, content, at_ms, slot, NULL));
    }
}

static void collect_into_the_profile(void) {
    empty_the_sacks(now);
    save_game();
    credit_receipts();
}

static void refund_uneaten_food(void) {
    uint64_t eaten = ledger().host_foods;
    profile.broth += account->foods_given - eaten;
    account->foods_given = eaten;
    save_profile();
}

static void feed_from_the_profile(uint32_t slot) {
    profile.broth--;
    account->foods_given++;
    save_profile();
    SortieStatus fed = sortie_feed_from_host(kingdom, content, now, slot, "bone_broth");
    save_game();
    if (fed != SORTIE_OK) refund_uneaten_food();
}

static void drop_what_was_paid(void) {
    SortieUnseen paid;
    empty_the_sacks(account->credited_at_ms);
    must(sortie_peek(kingdom, content, &paid));
    must(sortie_acknowledge(kingdom, paid.number));
    account->credited = ledger().receipts;
    account->doubled = 0;
}

static void start_up(void) {
    SortieSaveInfo info;
    load_profile();
    load_game();
    must(sortie_save_info(disk.bytes, disk.size, &info));
    account = account_of(info.seed);
    if (info.receipts < account->credited) drop_what_was_paid();
    /* Before the first settlement. It is refused as stale unless a crash came in between. */
    (void)sortie_acknowledge(kingdom, account->doubled);
    credit_receipts();
    refund_uneaten_food();
    must(sortie_settle(kingdom, content, now, NULL));
}

static void session_with_the_bag(void) {
    start_up();
    double_it();
}

static void session_with_the_profile(void) {
    start_up();
    double_it_into_the_profile();
    feed_from_the_profile(1);
    feed_from_the_profile(1); /* Refused: he is whole now. */
    collect_into_the_profile();
}

static void check_paid_twice_over(bool is_over) {
    if (!is_over) return;
    SortieLedger all = ledger();
    uint64_t in_sacks = snapshot(0).sack_gold + snapshot(1).sack_gold;
    uint64_t items_in_sacks = snapshot(0).sack_items + snapshot(1).sack_items;
    expect(all.gold_looted > 0 && all.drops_looted > 0);
    expect(profile.gold + summary().gold + in_sacks == 2 * all.gold_looted);
    expect(profile.items + summary().bag_items + items_in_sacks == 2 * all.drops_looted);
    expect(profile.broth + all.host_foods == 3);
    expect(profile.gold == 0 || all.host_foods > 0);
}

static void collecting(void) {
    start_up();
    collect_into_the_profile();
}

static void check_paid_once(bool is_over) {
    if (is_over) expect(profile.gold == ledger().gold_looted && profile.items == ledger().drops_looted);
}

/* Each collection of these is paid, and then a save from before them all comes back. */
static void rewound_game(void) {
    static Save old;
    new_game();
    old = disk;
    for (int visit = 0; visit < 3; visit++) {
        now += 5 * MINUTE;
        collecting();
    }
    disk = old;
    now -= HOUR - MINUTE;
}

static void test_a_new_kingdom(void) {
    new_game();
    now += HOUR;
    collecting();
    uint64_t first_life = profile.gold;
    make_kingdom(8, NULL, 0);
    must(sortie_recruit(kingdom, content, now, 0, &(SortieRecruit){.level = 1}));
    must(sortie_dispatch(kingdom, content, now, 0, "meadow"));
    save_game();
    now += HOUR;
    collecting();
    expect(ledger().receipts == 1 && profile.gold == first_life + ledger().gold_looted);
    expect(profile.accounts[0].credited == 2);
}

void payment_recipes(void) {
    crash_everywhere(new_game, session_with_the_bag, check_paid_twice_over);
    crash_everywhere(new_game, session_with_the_profile, check_paid_twice_over);
    crash_everywhere(rewound_game, collecting, check_paid_once);
    test_a_new_kingdom();
}
