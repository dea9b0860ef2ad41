/* A volley of nine explosions, from its start to its last hit, against 100 enemies. Every enemy is
 * inside every blast, which is the most work for the hit list.
 * Budget: 50000 instructions. */
#include <stddef.h>

#include "sortie.h"

enum { ENEMIES = 100 };

static uint64_t storage[512];
static SortieEnemy enemies[ENEMIES];
static uint32_t explosion_count, hit_total;

SortieStatus measured(void) {
    SortieVolley *volley = (SortieVolley *)storage;
    const SortieVolleySetup setup = {.id = 1, .radius_m = 20, .bounces = 2, .hit_capacity = ENEMIES};
    SortieExplosion explosions[SORTIE_VOLLEY_MAX_EXPLOSIONS];
    SortieStatus status = sortie_volley_init(volley, sizeof storage, &setup, NULL);
    for (int index = 0; index < 3 && !status; index++) {
        const SortieBomb bomb = {.target = {6, index - 1, 0}, .start_s = 0.1 * index};
        status = sortie_volley_throw(volley, &bomb);
    }
    if (!status) status = sortie_volley_poll(volley, 5, explosions, 9, &explosion_count);
    for (uint32_t index = 0; index < explosion_count && !status; index++) {
        uint64_t hits[ENEMIES];
        uint32_t count = 0;
        status = sortie_volley_strike(volley, &explosions[index], enemies, ENEMIES, hits, ENEMIES, &count);
        hit_total += count;
    }
    return status;
}

int main(void) {
    /* Scattered ids, since ids in a row would never share a bucket. */
    uint64_t id = 1;
    for (int index = 0; index < ENEMIES; index++) {
        id = id * 6364136223846793005u + 1442695040888963407u;
        enemies[index] = (SortieEnemy){.id = id, .position = {4 + index % 10, index / 10 - 5, 0}};
    }
    if (measured() != SORTIE_OK) return 1;
    return explosion_count == 9 && hit_total == ENEMIES ? 0 : 1;
}
