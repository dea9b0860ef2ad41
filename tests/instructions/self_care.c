/* An idle pass of the self-care loop, through the C ABI: a healthy, buffed, armed player.
 * Budget: 1000 instructions. */
#include <stdlib.h>

#include "sortie.h"

SortieStatus measured(SortieSelfCare *care, const SortieSelfCareObservation *player,
                      SortieSelfCareStep *step) {
    return sortie_self_care_step(care, player, step);
}

int main(void) {
    SortieSelfCareConfig config;
    SortieSelfCareStep step;
    SortieSelfCareObservation player = {
        .health = 120, .max_health = 120, .mana = 100, .stamina = 100, .strength = 120,
        .dexterity = 100, .bandages = 10, .pouches = 2, .has_healing_skill = 1, .has_resist = 1,
        .has_reactive_armor = 1, .has_magic_reflect = 1, .hands = {{.item = 1, .graphic = 31190}}};
    if (sortie_self_care_config_default(&config)) return 1;
    SortieSelfCare *care = malloc(sortie_self_care_size());
    if (sortie_self_care_init(care, sortie_self_care_size(), &config)) return 1;

    /* The first pass reads the reagents. */
    do {
        if (sortie_self_care_step(care, &player, &step)) return 1;
        if (step.needs_answer && sortie_self_care_answer(care, 127)) return 1;
    } while (!step.yields);

    player.now_ms = 16;
    if (measured(care, &player, &step)) return 1;
    free(care);
    return step.kind != SORTIE_SELF_CARE_STEP_KIND_END_OF_PASS;
}
