/* A briefing that is refused for three reasons, put right, paid for, saved and brought home. The
 * game adds one setting of its own (insurance) and one rule (insurers do not cover fog). */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "sortie.h"

enum { HOUR_MS = 3600000, MAX_REASONS = 16 };

/* A real game keeps its key out of sight: whoever holds it can seal any plan. */
static const uint8_t KEY[SORTIE_PLAN_KEY_SIZE] = "not very secret";
static const SortieRevision INSURANCE_REVISION = {.id = "insurance", .revision = "rates_v1"};

static SortieContent *content;
static SortieKingdom *kingdom;
static SortieBriefing *briefing;

static void check(SortieStatus status) {
    if (status == SORTIE_OK) return;
    fprintf(stderr, "%s: %s\n", sortie_status_name(status), sortie_status_text(status));
    exit(1);
}

static void expect(int holds, const char *what) {
    if (holds) return;
    fprintf(stderr, "expected %s\n", what);
    exit(1);
}

static uint64_t wallet(void) {
    SortieSummary summary;
    check(sortie_summary(kingdom, &summary));
    return summary.gold;
}

static uint64_t gear_atk_milli(void) {
    SortieSnapshot warrior;
    check(sortie_snapshot(kingdom, content, 0, &warrior));
    return warrior.gear.atk_milli;
}

/* The contributor: a struct that the game fills, and the values of its context. */
static SortieContribution insure(int64_t cover_percent, SortieValue *context) {
    *context = (SortieValue){
        .key = "cover_percent", .kind = SORTIE_VALUE_KIND_INTEGER, .integer = cover_percent};
    return (SortieContribution){
        .registered_id = "insurance", .id = "insurance", .context_key = "insurance",
        .revision = "rates_v1", .extra_cost = cover_percent / 2, .value_count = 1};
}

/* The validator: it reads the briefing, and adds its reasons before the seal. */
static void refuse_insured_fog(void) {
    SortiePenalty penalties[SORTIE_LAUNCH_MAX_PENALTIES];
    SortieValue cover;
    uint32_t count;
    check(sortie_briefing_context(briefing, "insurance", &cover, 1, &count));
    check(sortie_briefing_penalties(briefing, penalties, SORTIE_LAUNCH_MAX_PENALTIES, &count));
    for (uint32_t i = 0; i < count; i++)
        if (cover.integer > 0 && strcmp(penalties[i].id, "fog") == 0)
            check(sortie_briefing_refuse(briefing, "uninsurable", "fog", "Nobody insures fog."));
}

/* What a briefing screen runs on every change. */
static SortieLaunchSummary brief(const SortieOrder *order) {
    SortieValue context;
    SortieContribution insurance = insure(50, &context);
    check(sortie_preflight(briefing, kingdom, content, 0, order,
                           &insurance, 1, &context, 1, NULL, 0));
    refuse_insured_fog();

    SortieLaunchSummary summary;
    SortieReason reasons[MAX_REASONS];
    uint32_t count;
    check(sortie_briefing_summary(briefing, &summary));
    check(sortie_briefing_reasons(briefing, reasons, MAX_REASONS, &count));
    printf("%s in %s: %" PRIu64 " credits\n", summary.scale, summary.region, summary.credits);
    for (uint32_t i = 0; i < count; i++)
        printf("  %s (%s): %s\n", reasons[i].code, reasons[i].subject, reasons[i].text);
    return summary;
}

static void save_and_load(void) {
    static uint8_t save[SORTIE_SAVE_MAX_SIZE];
    uint32_t size, adjustments;
    check(sortie_save(kingdom, content, save, sizeof save, &size));
    check(sortie_kingdom_init(kingdom, sortie_kingdom_size(), content, 0));
    check(sortie_load(kingdom, content, save, size, &adjustments));
}

int main(void) {
    static SortieOrder order = {
        .scale = "raid", .region = "forest", .difficulty = "hard",
        .penalties = {{"fog"}}, .penalty_count = 1,
        .consumables = {{.item = "boar_stew", .count = 1}}, .consumable_count = 1,
        .loadout = {.weapons = {{.id = "sword", .upgrade = 2, .part_count = 1,
                                 .parts = {{.socket = "grip", .part = "keen_edge"}}}},
                    .weapon_count = 1},
        .weapon = "staff"};
    const SortieRecruit recruit = {.level = 5};
    content = malloc(sortie_content_builtin_size());
    kingdom = malloc(sortie_kingdom_size());
    briefing = malloc(sortie_briefing_size());
    check(sortie_content_builtin(content, sortie_content_builtin_size()));
    check(sortie_kingdom_init(kingdom, sortie_kingdom_size(), content, 7));
    check(sortie_briefing_init(briefing, sortie_briefing_size()));
    check(sortie_recruit(kingdom, content, 0, 0, &recruit));
    check(sortie_grant(kingdom, content, 500, order.consumables, 1));

    static uint8_t plan[SORTIE_PLAN_MAX_SIZE];
    uint32_t size;
    expect(brief(&order).reason_count == 3, "a wrong socket, an unreached region and the fog");
    expect(sortie_briefing_seal(briefing, KEY, sizeof KEY, plan, sizeof plan, &size) ==
               SORTIE_ERROR_LAUNCH_REFUSED, "no plan");

    SortieGear hub_gear;
    strcpy(order.loadout.weapons[0].parts[0].socket, "edge");
    strcpy(order.region, "meadow");
    order.penalty_count = 0;
    check(sortie_loadout_gear(content, &order.loadout, 0, &hub_gear));
    check(sortie_equip(kingdom, content, 0, 0, &hub_gear));
    SortieLaunchSummary quote = brief(&order);

    check(sortie_briefing_seal(briefing, KEY, sizeof KEY, plan, sizeof plan, &size));
    check(sortie_launch(kingdom, content, 0, KEY, sizeof KEY, plan, size, &order.loadout,
                        &INSURANCE_REVISION, 1, NULL, NULL));
    expect(wallet() == 500 - (100 + 50 + 25), "the raid, the difficulty and the insurance paid");
    expect(gear_atk_milli() == 8000, "a plain staff in his hand");

    /* The game keeps the plan beside its save, and reads it again after a load. */
    uint64_t ticket;
    save_and_load();
    check(sortie_operation_ticket(kingdom, content, 0, &ticket));
    check(sortie_plan_open(briefing, KEY, sizeof KEY, plan, size));
    check(sortie_briefing_summary(briefing, &quote));
    expect(ticket == quote.ticket, "him to be out on this plan");
    printf("launched: %" PRIu64 " credits left, loot worth %" PRIu64 " at stake\n", wallet(),
           quote.loot_value);

    check(sortie_return_to_hub(kingdom, content, HOUR_MS, 0));
    expect(gear_atk_milli() == hub_gear.atk_milli, "his own sword back");
    SortieStatus again = sortie_launch(kingdom, content, HOUR_MS, KEY, sizeof KEY, plan, size,
                                       &order.loadout, &INSURANCE_REVISION, 1, NULL, NULL);
    expect(again == SORTIE_ERROR_PLAN_USED, "the plan to work once");
    printf("home again; the same plan is now refused as %s\n", sortie_status_name(again));

    free(briefing);
    free(kingdom);
    free(content);
    return 0;
}
