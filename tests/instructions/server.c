/* A server's request: load the save of six warriors who toured all the built-in dungeons, settle
 * 14 days, and save. With an argument, it prints the least time of that many requests, and the digest.
 * Budget: 850000 instructions. */
#define _POSIX_C_SOURCE 199309L
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "sortie.h"

#define FORTNIGHT_MS (UINT64_C(14) * 24 * 60 * 60 * 1000)
#define DUNGEONS 10

static SortieKingdom *kingdom;
static SortieContent *content;
static uint8_t before[SORTIE_SAVE_MAX_SIZE], after[SORTIE_SAVE_MAX_SIZE];
static uint32_t before_size, after_size;
static uint64_t now_ms = UINT64_C(1800000000000);

/* Everyone goes everywhere twice, so that sacks, receipts and histories are all full. */
static SortieStatus tour(void) {
    SortieRecruit veteran = {.level = 60, .record = 138, .tag = UINT64_MAX};
    SortieGear sword = {.atk_milli = 1000000000, .element = "fire", .recovery_percent = 50};
    SortieDungeon dungeon;
    SortieReceipt receipt;
    SortieStatus failed = SORTIE_OK;
    for (uint32_t slot = 0; slot < SORTIE_WARRIORS; slot++) {
        failed |= sortie_recruit(kingdom, content, now_ms, slot, &veteran);
        failed |= sortie_equip(kingdom, content, now_ms, slot, &sword);
    }
    for (uint32_t visit = 0; visit < 2 * DUNGEONS; visit++) {
        failed |= sortie_content_dungeon_at(content, visit % DUNGEONS, &dungeon);
        for (uint32_t slot = 0; slot < SORTIE_WARRIORS; slot++) {
            failed |= sortie_dispatch(kingdom, content, now_ms, slot, dungeon.id);
            if (visit == DUNGEONS) failed |= sortie_collect(kingdom, content, now_ms, slot, &receipt);
        }
        now_ms += FORTNIGHT_MS / (2 * DUNGEONS);
    }
    failed |= sortie_settle(kingdom, content, now_ms, NULL);
    return failed | sortie_save(kingdom, content, before, sizeof before, &before_size);
}

SortieStatus measured(void) {
    SortieStatus failed = sortie_load(kingdom, content, before, before_size, NULL);
    failed |= sortie_settle(kingdom, content, now_ms + FORTNIGHT_MS, NULL);
    return failed | sortie_save(kingdom, content, after, sizeof after, &after_size);
}

static int64_t clock_ns(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (int64_t)time.tv_sec * 1000000000 + time.tv_nsec;
}

int main(int argc, char **argv) {
    content = malloc(sortie_content_builtin_size());
    kingdom = malloc(sortie_kingdom_size());
    SortieStatus failed = sortie_content_builtin(content, sortie_content_builtin_size());
    failed |= sortie_kingdom_init(kingdom, sortie_kingdom_size(), content, 7);
    failed |= tour();
    int64_t least_ns = INT64_MAX;
    for (int left = argc > 1 ? atoi(argv[1]) : 1; left > 0; left--) {
        int64_t start_ns = clock_ns();
        failed |= measured();
        int64_t took_ns = clock_ns() - start_ns;
        if (took_ns < least_ns) least_ns = took_ns;
    }
    uint64_t digest;
    failed |= sortie_digest(kingdom, content, &digest);
    if (argc > 1) printf("%" PRId64 " ns, %" PRIu32 " bytes, %016" PRIx64 "\n", least_ns, after_size, digest);
    return failed || after_size < 4000;
}
