/* Preflight to assembly through the C ABI: a fighting warrior, two customised weapons, a packed bag,
 * two penalties, two consumables and a contributor of the host's, bound for the last dungeon.
 * Budget: 110000 instructions. */
#include <stdlib.h>

#include "sortie.h"

static const uint8_t KEY[SORTIE_PLAN_KEY_SIZE] = "a benchmark key";
static const SortieOrder ORDER = {
    .scale = "campaign", .region = "abyss", .difficulty = "hard",
    .penalties = {{"fog"}, {"no_rest"}}, .penalty_count = 2,
    .consumables = {{.item = "boar_stew", .count = 2}, {.item = "pickled_poison_herb", .count = 1}},
    .consumable_count = 2,
    .loadout = {
        .weapons = {{.id = "sword", .upgrade = 3,
                     .parts = {{.socket = "edge", .part = "keen_edge"},
                               {.socket = "grip", .part = "hide_grip"}}, .part_count = 2,
                     .modules = {{"focus"}, {"might"}}, .module_count = 2},
                    {.id = "bow", .parts = {{.socket = "string", .part = "silk_string"}},
                     .part_count = 1, .modules = {{"fury"}}, .module_count = 1}},
        .weapon_count = 2, .armour = "mail",
        .bag = {.id = "rucksack",
                .placements = {{.item = "boar_stew"}, {.item = "bone_broth", .x = 2},
                               {.item = "bone_broth", .y = 2, .rotated = 1},
                               {.item = "wolf_fang", .x = 3, .y = 3}}, .placement_count = 4}}};
static const SortieContribution INSURANCE = {
    .registered_id = "insurance", .id = "insurance", .context_key = "insurance", .revision = "v1",
    .extra_cost = 25, .value_count = 1};
static const SortieValue COVER = {.key = "cover", .kind = SORTIE_VALUE_KIND_ID, .text = "full"};
static const SortieRevision REVISION = {.id = "insurance", .revision = "v1"};

SortieStatus measured(SortieBriefing *briefing, SortieKingdom *kingdom,
                      const SortieContent *content) {
    static uint8_t plan[SORTIE_PLAN_MAX_SIZE];
    SortieLaunchSummary summary;
    uint32_t size;
    return sortie_preflight(briefing, kingdom, content, 1000, &ORDER,
                            &INSURANCE, 1, &COVER, 1, NULL, 0) ||
           sortie_briefing_summary(briefing, &summary) ||
           sortie_briefing_seal(briefing, KEY, sizeof KEY, plan, sizeof plan, &size) ||
           sortie_launch(kingdom, content, 1000, KEY, sizeof KEY, plan, size, &ORDER.loadout,
                         &REVISION, 1, NULL, NULL);
}

int main(void) {
    SortieContent *content = malloc(sortie_content_builtin_size());
    SortieKingdom *kingdom = malloc(sortie_kingdom_size());
    SortieBriefing *briefing = malloc(SORTIE_BRIEFING_SIZE);
    SortieRecruit veteran = {.level = 50, .record = 138};
    uint64_t ticket = 0;
    int failed = sortie_content_builtin(content, sortie_content_builtin_size()) ||
                 sortie_kingdom_init(kingdom, sortie_kingdom_size(), content, 1) ||
                 sortie_briefing_init(briefing, SORTIE_BRIEFING_SIZE) ||
                 sortie_recruit(kingdom, content, 0, 0, &veteran) ||
                 sortie_dispatch(kingdom, content, 0, 0, "meadow") ||
                 sortie_grant(kingdom, content, 1000, ORDER.consumables, 2) ||
                 measured(briefing, kingdom, content) ||
                 sortie_operation_ticket(kingdom, content, 0, &ticket);
    free(briefing);
    free(kingdom);
    free(content);
    return failed || ticket == 0;
}
