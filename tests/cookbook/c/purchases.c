/* Recipes that keep the game's own data in the kingdom's save, wherever the game is stopped. */
#include <string.h>

#include "game.h"

/* The store offers an order again at each start, until it is finished. */
static bool is_finished[3];

static void finish_with_the_store(uint64_t order) {
    is_finished[order] = true;
    step();
}

static bool was_delivered(uint64_t order) {
    for (uint32_t at = 0; at < extras.order_count; at++) {
        if (extras.orders[at] == order) return true;
    }
    return false;
}

static void deliver_a_chest(uint64_t order) {
    if (!was_delivered(order)) {
        must(sortie_grant(kingdom, content, 5000, NULL, 0));
        extras.gems += 100;
        extras.orders[extras.order_count++] = order;
    }
    save_game();
    finish_with_the_store(order);
}

static void shopping(void) {
    load_game();
    for (uint64_t order = 0; order < COUNT(is_finished); order++) {
        if (!is_finished[order]) deliver_a_chest(order);
    }
}

static void check_the_chests(bool is_over) {
    expect(summary().gold == 5000 * extras.order_count && extras.gems == 100 * extras.order_count);
    for (uint64_t order = 0; order < COUNT(is_finished); order++) {
        expect(was_delivered(order) || !is_finished[order]);
    }
    if (!is_over) return;
    expect(extras.order_count == COUNT(is_finished));
    memset(is_finished, 0, sizeof is_finished);
}

static void send_to_the_bench(uint32_t slot, Seat *seat) {
    must(sortie_collect(kingdom, content, now, slot, NULL));
    must(sortie_bench(kingdom, content, now, slot, seat->bytes, sizeof seat->bytes, &seat->size));
    save_game();
}

static void call_up(Seat *seat, uint32_t slot) {
    must(sortie_unbench(kingdom, content, now, slot, seat->bytes, seat->size));
    seat->size = 0;
    save_game();
}

static void substitution(void) {
    load_game();
    if (has_warrior(1)) send_to_the_bench(1, &extras.bench[0]);
    if (!has_warrior(4)) call_up(&extras.bench[0], 4);
}

static void check_the_roster(bool is_over) {
    expect(has_warrior(1) + (extras.bench[0].size > 0) + has_warrior(4) == 1);
    if (!is_over) return;
    SortieSnapshot hero = snapshot(4);
    expect(hero.tag == 101 && hero.level == 12 && hero.record == 8 && hero.kills > 0);
}

static bool buy_two_hours(uint64_t price, SortieReport *earned) {
    if (extras.gems < price) return false;
    must(sortie_skip(kingdom, content, now, 2 * HOUR, earned));
    extras.gems -= price;
    save_game();
    return true;
}

static void test_skip(void) {
    SortieReport earned;
    SortieTally offered;
    new_game();
    expect(!buy_two_hours(50, &earned) && summary().stages_cleared == 0);
    extras.gems = 60;
    must(sortie_forecast_skip(kingdom, content, 1, 2 * HOUR, &offered));
    expect(buy_two_hours(50, &earned));
    load_game();
    expect(offered.gold > 0 && earned.warriors[1].gold == offered.gold);
    expect(extras.gems == 10 && snapshot(1).sack_gold == offered.gold && summary().clock_ms == now);
}

void purchase_recipes(void) {
    crash_everywhere(new_game, shopping, check_the_chests);
    crash_everywhere(new_game, substitution, check_the_roster);
    test_skip();
}
