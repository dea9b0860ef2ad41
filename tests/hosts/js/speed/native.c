/* Usage: native PACK SAVE
 * What bench.ts times, through the C ABI. It prints the nanoseconds of a night and of a poll with one
 * snapshot, and then the digest that the polls left. */
#define _POSIX_C_SOURCE 199309L
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "sortie.h"

enum { NIGHT_MS = 8 * 3600000, POLL_MS = 250, POLLS = 1000, TRIES = 100, FILE_SIZE = 1 << 20 };

static uint8_t pack[FILE_SIZE], save[FILE_SIZE];

static void must(SortieStatus status) {
    if (status == SORTIE_OK) return;
    fprintf(stderr, "native: %s\n", sortie_status_text(status));
    exit(1);
}

static uint32_t read_file(const char *path, uint8_t *bytes) {
    FILE *file = fopen(path, "rb");
    if (!file) exit(2);
    size_t size = fread(bytes, 1, FILE_SIZE, file);
    fclose(file);
    return (uint32_t)size;
}

static double now_ns(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e9 + (double)now.tv_nsec;
}

int main(int count, char **arguments) {
    if (count != 3) return 2;
    uint32_t pack_size = read_file(arguments[1], pack), save_size = read_file(arguments[2], save), size;
    SortieContent *content = malloc(sortie_content_size(pack_size));
    must(sortie_content_open(content, sortie_content_size(pack_size), pack, pack_size));
    must(sortie_kingdom_size_for(content, save, save_size, &size));
    SortieKingdom *kingdom = malloc(size);
    must(sortie_kingdom_init(kingdom, size, content, 0));

    double night_ns = 1e18, polls_ns = 1e18;
    for (int tried = 0; tried < TRIES; tried++) {
        SortieReport report;
        SortieSnapshot snapshot;
        must(sortie_load(kingdom, content, save, save_size, NULL));
        double evening = now_ns();
        must(sortie_settle(kingdom, content, NIGHT_MS, &report));
        double morning = now_ns();
        for (uint64_t poll = 1; poll <= POLLS; poll++) {
            must(sortie_settle(kingdom, content, NIGHT_MS + poll * POLL_MS, &report));
            must(sortie_snapshot(kingdom, content, 0, &snapshot));
        }
        double polled = now_ns();
        if (morning - evening < night_ns) night_ns = morning - evening;
        if (polled - morning < polls_ns) polls_ns = polled - morning;
    }
    uint64_t digest;
    must(sortie_digest(kingdom, content, &digest));
    printf("%f %f %" PRIu64, night_ns, polls_ns / POLLS, digest);
    free(kingdom);
    free(content);
    return 0;
}
