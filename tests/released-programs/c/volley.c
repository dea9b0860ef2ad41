/* Three bombs thrown at a line of enemies, played frame by frame. */
#include <stdio.h>
#include <stdlib.h>

#include "sortie.h"

enum { ENEMIES = 4, FRAMES_A_SECOND = 60 };

static const SortieEnemy enemies[ENEMIES] = {
    {.id = 0, .position = {6, 0, 0}},
    {.id = 1, .position = {7.4, 0, 0}}, /* Under the landings and the first bounces. */
    {.id = 2, .position = {11.5, 0, 0}},
    {.id = 3, .position = {15, 0, 0}}, /* Out of reach. */
};
static int wounds[ENEMIES];

static void must(SortieStatus status) {
    if (status == SORTIE_OK) return;
    fprintf(stderr, "%s\n", sortie_status_text(status));
    exit(1);
}

/* Stands for a line of the game's data file. */
static void tune(SortieVolleyTuning *tuning, const char *key, double value) {
    const SortieStatus status = sortie_volley_tuning_set(tuning, key, value);
    if (status == SORTIE_OK) return;
    const char *replacement = sortie_volley_replacement_key(key);
    printf("%s: %s%s%s\n", key, sortie_status_text(status), *replacement ? " Use " : "", replacement);
}

static void play_frame(SortieVolley *volley, double now_s) {
    SortieExplosion due[SORTIE_VOLLEY_MAX_EXPLOSIONS];
    uint32_t due_count;
    must(sortie_volley_poll(volley, now_s, due, SORTIE_VOLLEY_MAX_EXPLOSIONS, &due_count));
    for (uint32_t index = 0; index < due_count; index++) {
        uint64_t hits[ENEMIES];
        uint32_t hit_count;
        must(sortie_volley_strike(volley, &due[index], enemies, ENEMIES, hits, ENEMIES, &hit_count));
        for (uint32_t hit = 0; hit < hit_count; hit++) wounds[hits[hit]]++;
        printf("%.3f s: bomb %u, bounce %u, at (%.3f, %.3f), hits %u\n", due[index].time_s,
               (unsigned)due[index].bomb, (unsigned)due[index].bounce, due[index].position.x,
               due[index].position.y, (unsigned)hit_count);
    }
}

static void draw_bomb(const SortieVolley *volley, uint32_t bomb, double now_s) {
    SortieBombPlace place;
    must(sortie_volley_place(volley, bomb, now_s, &place));
    if (place.phase != SORTIE_BOMB_PHASE_FLYING) return;
    const double height_m = 4 * place.progress * (1 - place.progress) / (1 + place.bounce);
    printf("%.3f s: bomb %u flies over (%.3f, %.3f), %.2f m up\n", now_s, (unsigned)bomb,
           place.position.x, place.position.y, height_m);
}

int main(void) {
    SortieVolleyTuning tuning;
    must(sortie_volley_tuning_default(&tuning));
    tune(&tuning, "bounce_delay_s", 0.2);
    tune(&tuning, "BounceMinDistance", 2.2);

    const SortieVolleySetup setup = {.id = 1, .radius_m = 2, .bounces = 2, .hit_capacity = ENEMIES};
    const uint32_t size = sortie_volley_size(setup.hit_capacity);
    SortieVolley *volley = malloc(size);
    must(sortie_volley_init(volley, size, &setup, &tuning));
    for (int index = 0; index < 3; index++) {
        const SortieBomb bomb = {.target = {6, 0.5 * (index - 1), 0}, .start_s = 0.1 * index};
        must(sortie_volley_throw(volley, &bomb));
    }

    SortieVolleyInfo info;
    int frame = 0;
    do {
        const double now_s = (double)++frame / FRAMES_A_SECOND;
        play_frame(volley, now_s);
        if (frame % 20 == 0) draw_bomb(volley, 0, now_s);
        must(sortie_volley_info(volley, &info));
    } while (info.pending_count > 0);
    free(volley);
    return wounds[0] == 1 && wounds[1] == 1 && wounds[2] == 1 && wounds[3] == 0 ? 0 : 1;
}
