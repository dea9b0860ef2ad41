/* Recipes that must pay exactly once, wherever the game is stopped. */
#include <stdio.h>

#include "game.h"

static void double_it(void) {
    SortieUnseen night;
    SortieStack loot[MAX_ITEMS];
    uint32_t count;
    must(sortie_peek(kingdom, content, &night));
    must(sortie_peek_items(kingdom, content, loot, MAX_ITEMS, &count));
    must(sortie_grant(kingdom, content, night.report.total.gold, loot, count));
    must(sortie_acknowledge(kingdom, night.number));
    save_kingdom();
}

static void double_it_into_the_profile(void) {
    SortieUnseen night;
    must(sortie_peek(kingdom, content, &night));
    save_kingdom();
    profile.gold += night.report.total.gold;
    profile.items += night.report.total.drops; /* By item: sortie_peek_items. */
    profile.doubled = night.number;
    save_profile();
    must(sortie_acknowledge(kingdom, night.number));
    save_kingdom();
}

static void credit_receipts(void) {
    for (uint32_t slot = 0; slot < SORTIE_WARRIORS; slot++) {
        SortieReceipt receipt;
        must(sortie_last_receipt(kingdom, slot, &receipt));
        if (!receipt.for_host || receipt.number <= profile.credited[slot]) continue;
        profile.gold += receipt.gold;
        profile.items += receipt.drops; /* By item: sortie_receipt_items. */
        profile.credited[slot] = receipt.number;
    }
    save_profile();
}

static void collect_into_the_profile(uint32_t slot) {
    must(sortie_collect_for_host(kingdom, content, now, slot, NULL));
    save_kingdom();
    credit_receipts();
}

static void refund_uneaten_food(void) {
    SortieLedger ledger;
    must(sortie_ledger(kingdom, &ledger));
    profile.broth += profile.foods_given - ledger.host_foods;
    profile.foods_given = ledger.host_foods;
    save_profile();
}

static void feed_from_the_profile(uint32_t slot) {
    profile.broth--;
    profile.foods_given++;
    save_profile();
    SortieStatus fed = sortie_feed_from_host(kingdom, content, now, slot, "bone_broth");
    save_kingdom();
    if (fed != SORTIE_OK) refund_uneaten_food();
}

static void start_up(void) {
    reopen();
    /* Before the first settlement. It is refused as stale unless a crash came in between. */
    (void)sortie_acknowledge(kingdom, profile.doubled);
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
    collect_into_the_profile(0);
    collect_into_the_profile(1);
}

/* Crashes after `first` steps, crashes again after `second` steps of the recovery, and then runs to
 * the end, a minute later each time. Says whether the first session ended without its crash. */
static bool survive(void (*session)(void), int first, int second) {
    new_game();
    now += HOUR;
    bool ended = run_until_crash(session, first);
    now += MINUTE;
    run_until_crash(session, second);
    now += MINUTE;
    session();
    reopen();

    SortieLedger ledger;
    must(sortie_ledger(kingdom, &ledger));
    uint64_t in_sacks = snapshot(0).sack_gold + snapshot(1).sack_gold;
    uint64_t items_in_sacks = snapshot(0).sack_items + snapshot(1).sack_items;
    expect(ledger.gold_looted > 0 && ledger.drops_looted > 0);
    expect(profile.gold + summary().gold + in_sacks == 2 * ledger.gold_looted);
    expect(profile.items + summary().bag_items + items_in_sacks == 2 * ledger.drops_looted);
    expect(profile.broth + ledger.host_foods == 3);
    expect(session == session_with_the_bag || ledger.host_foods > 0);
    return ended;
}

static void crash_everywhere(void (*session)(void)) {
    int steps = 1;
    while (!survive(session, steps, 0)) steps++;
    for (int first = 1; first <= steps; first++) {
        for (int second = 1; second <= steps; second++) survive(session, first, second);
    }
    printf("paid exactly once after each of %d x %d crashes\n", steps, steps);
}

void payment_recipes(void) {
    crash_everywhere(session_with_the_bag);
    crash_everywhere(session_with_the_profile);
}
