#include "game.h"

#include <setjmp.h>
#include <stdio.h>
#include <stdlib.h>

SortieKingdom *kingdom;
SortieContent *content;
uint64_t now;
Profile profile;
Save disk;
char **pack_paths;

static Profile profile_on_disk;
static jmp_buf crash;
static int steps_left;

static void step(void) {
    if (steps_left > 0 && --steps_left == 0) longjmp(crash, 1);
}

void expect_at(bool holds, const char *fact, const char *file, int line) {
    if (holds) return;
    fprintf(stderr, "%s:%d: %s\n", file, line, fact);
    exit(1);
}

void must_at(SortieStatus status, const char *call, const char *file, int line) {
    if (status != SORTIE_OK) fprintf(stderr, "%s\n", sortie_status_text(status));
    expect_at(status == SORTIE_OK, call, file, line);
    step();
}

bool run_until_crash(void (*session)(void), int steps) {
    steps_left = steps;
    if (setjmp(crash)) return false;
    session();
    steps_left = 0;
    return true;
}

SortieContent *open_pack(uint64_t revision) {
    static uint8_t pack[1 << 16];
    static uint64_t storage[2][1 << 13];
    expect(revision == 1 || revision == 2);
    FILE *file = fopen(pack_paths[revision - 1], "rb");
    expect(file != NULL);
    uint32_t size = (uint32_t)fread(pack, 1, sizeof pack, file);
    fclose(file);
    SortieContent *opened = (SortieContent *)storage[revision - 1];
    must(sortie_content_open(opened, sizeof storage[0], pack, size));
    return opened;
}

void new_game(void) {
    now = 1800000000000;
    content = open_pack(1);
    must(sortie_kingdom_init(kingdom, sortie_kingdom_size(), content, 7));
    for (uint32_t slot = 0; slot < 2; slot++) {
        SortieRecruit recruit = {.level = 1 + 11 * slot, .tag = 100 + slot};
        must(sortie_recruit(kingdom, content, now, slot, &recruit));
        must(sortie_dispatch(kingdom, content, now, slot, "meadow"));
    }
    profile = (Profile){.broth = 3};
    save_kingdom();
    save_profile();
}

void save_kingdom(void) { must(sortie_save(kingdom, content, disk.bytes, sizeof disk.bytes, &disk.size)); }

void save_profile(void) {
    profile_on_disk = profile;
    step();
}

void reopen(void) {
    profile = profile_on_disk;
    must(sortie_kingdom_init(kingdom, sortie_kingdom_size(), content, 0));
    must(sortie_load(kingdom, content, disk.bytes, disk.size, NULL));
}

SortieSummary summary(void) {
    SortieSummary read;
    must(sortie_summary(kingdom, &read));
    return read;
}

SortieSnapshot snapshot(uint32_t slot) {
    SortieSnapshot read;
    must(sortie_snapshot(kingdom, content, slot, &read));
    return read;
}

uint64_t digest(void) {
    uint64_t read;
    must(sortie_digest(kingdom, content, &read));
    return read;
}

int main(int argc, char **argv) {
    expect(argc == 3);
    pack_paths = argv + 1;
    kingdom = malloc(sortie_kingdom_size());
    play_recipes();
    server_recipes();
    payment_recipes();
    free(kingdom);
    puts("every recipe holds");
    return 0;
}
