#include "game.h"

#include <setjmp.h>
#include <stdio.h>
#include <stdlib.h>

SortieKingdom *kingdom;
SortieContent *content;
uint64_t now;
Extras extras;
Profile profile;
Save disk;

static const char *pack_folder;
static Profile stored_profile;
static jmp_buf crash;
static int steps_left;

void step(void) {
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

/* Stops `session` dead after that many steps, or never for 0. Says whether it ended. */
static bool run_until_crash(void (*session)(void), int steps) {
    steps_left = steps;
    if (setjmp(crash)) return false;
    session();
    steps_left = 0;
    return true;
}

void crash_everywhere(void (*prepare)(void), void (*session)(void), void (*check)(bool is_over)) {
    bool ended[2] = {false, false};
    for (int first = 1; !ended[0]; first++) {
        ended[1] = false;
        for (int second = 1; !ended[1]; second++) {
            prepare();
            now += HOUR;
            const int crashes[] = {first, second, 0};
            for (size_t run = 0; run < COUNT(crashes); run++, now += MINUTE) {
                bool has_ended = run_until_crash(session, crashes[run]);
                if (crashes[run]) ended[run] = has_ended;
                load_profile();
                load_game();
                check(crashes[run] == 0);
            }
        }
    }
}

SortieContent *open_pack(const char *name) {
    static uint8_t pack[1 << 16];
    static uint64_t storage[1 << 13];
    char path[4096];
    snprintf(path, sizeof path, "%s/%s.pack", pack_folder, name);
    FILE *file = fopen(path, "rb");
    expect(file != NULL);
    uint32_t size = (uint32_t)fread(pack, 1, sizeof pack, file);
    fclose(file);
    must(sortie_content_open((SortieContent *)storage, sizeof storage, pack, size));
    return (SortieContent *)storage;
}

void new_game(void) {
    now = FRIDAY;
    content = open_pack("revision-1");
    make_kingdom(7, NULL, 0);
    for (uint32_t slot = 0; slot < 2; slot++) {
        SortieRecruit recruit = {.level = 1 + 11 * slot, .tag = 100 + slot};
        must(sortie_recruit(kingdom, content, now, slot, &recruit));
        must(sortie_dispatch(kingdom, content, now, slot, "meadow"));
    }
    extras = (Extras){.gems = 0};
    profile = (Profile){.broth = 3};
    save_game();
    save_profile();
}

void make_kingdom(uint64_t seed, const uint8_t *save, uint32_t save_size) {
    uint32_t size;
    must(sortie_kingdom_size_for(content, save, save_size, &size));
    free(kingdom);
    kingdom = malloc(size);
    must(sortie_kingdom_init(kingdom, size, content, seed));
}

void save_game(void) {
    must(sortie_record_host_data(kingdom, (const uint8_t *)&extras, sizeof extras,
                                 SORTIE_HOST_CHANGE_ACT));
    must(sortie_save_with(kingdom, content, (const uint8_t *)&extras, sizeof extras,
                          disk.bytes, sizeof disk.bytes, &disk.size));
}

void load_game(void) {
    uint32_t size;
    must(sortie_save_check(content, disk.bytes, disk.size));
    make_kingdom(0, disk.bytes, disk.size);
    must(sortie_load(kingdom, content, disk.bytes, disk.size, NULL));
    must(sortie_save_host_data(disk.bytes, disk.size, (uint8_t *)&extras, sizeof extras, &size));
}

void save_profile(void) {
    stored_profile = profile;
    step();
}

void load_profile(void) { profile = stored_profile; }

SortieSummary summary(void) {
    SortieSummary read;
    must(sortie_summary(kingdom, &read));
    return read;
}

SortieLedger ledger(void) {
    SortieLedger read;
    must(sortie_ledger(kingdom, &read));
    return read;
}

SortieSnapshot snapshot(uint32_t slot) {
    SortieSnapshot read;
    must(sortie_snapshot(kingdom, content, slot, &read));
    return read;
}

bool has_warrior(uint32_t slot) { return summary().slots >> slot & 1; }

uint64_t digest(void) {
    uint64_t read;
    must(sortie_digest(kingdom, content, &read));
    return read;
}

int main(int argc, char **argv) {
    expect(argc == 2);
    pack_folder = argv[1];
    purchase_recipes();
    play_recipes();
    growth_recipes();
    server_recipes();
    payment_recipes();
    free(kingdom);
    puts("every recipe holds");
    return 0;
}
