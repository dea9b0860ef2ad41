/* A whole game, in which each run is one visit of the player. docs/start/first-night.md walks through it.
 *
 *   ./game HOUR [SEED]
 *
 * It plays content.pack, and keeps its save in kingdom.save. A new game's seed is random unless given.
 */
#define _POSIX_C_SOURCE 200809L
#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "sortie.h"

static SortieContent *content;
static SortieKingdom *kingdom;

static void must(SortieStatus status) {
    if (status != SORTIE_OK) {
        fprintf(stderr, "%s: %s\n", sortie_status_name(status), sortie_status_text(status));
        exit(1);
    }
}

static void fail(const char *path) {
    perror(path);
    exit(1);
}

/* Null if there is no such file. Any other failure ends the run, so that no save is written over. */
static uint8_t *read_file(const char *path, uint32_t *size) {
    *size = 0;
    FILE *file = fopen(path, "rb");
    if (!file && errno == ENOENT) return NULL;
    if (!file || fseek(file, 0, SEEK_END) != 0) fail(path);
    *size = (uint32_t)ftell(file);
    rewind(file);
    uint8_t *bytes = malloc((size_t)*size + 1);
    if (!bytes || fread(bytes, 1, *size, file) != *size) fail(path);
    fclose(file);
    return bytes;
}

/* Writes a draft and renames it, so that a crash or a full disk leaves the old save whole. */
static void write_save(const uint8_t *bytes, uint32_t size) {
    const char *draft = "kingdom.save.draft";
    FILE *file = fopen(draft, "wb");
    if (!file || fwrite(bytes, 1, size, file) != size || fflush(file) != 0) fail(draft);
    if (fsync(fileno(file)) != 0 || fclose(file) != 0) fail(draft);
    if (rename(draft, "kingdom.save") != 0) fail("kingdom.save");
}

static uint64_t random_seed(void) {
    uint64_t seed;
    FILE *file = fopen("/dev/urandom", "rb");
    if (!file || fread(&seed, sizeof seed, 1, file) != 1) fail("/dev/urandom");
    fclose(file);
    return seed;
}

static void open_content(void) {
    uint32_t size;
    uint8_t *pack = read_file("content.pack", &size);
    if (!pack) fail("content.pack");
    content = malloc(sortie_content_size(size));
    must(sortie_content_open(content, sortie_content_size(size), pack, size));
    free(pack);
}

static void start(uint64_t now_ms, uint64_t seed) {
    uint32_t save_size, size;
    uint8_t *save = read_file("kingdom.save", &save_size);
    if (save) must(sortie_save_check(content, save, save_size));
    must(sortie_kingdom_size_for(content, save, save_size, &size));
    kingdom = malloc(size);
    must(sortie_kingdom_init(kingdom, size, content, seed));
    if (save) {
        must(sortie_load(kingdom, content, save, save_size, NULL));
    } else {
        must(sortie_recruit(kingdom, content, now_ms, /* slot */ 0, &(SortieRecruit){.level = 1}));
        must(sortie_dispatch(kingdom, content, now_ms, 0, "meadow"));
        must(sortie_set_advance(kingdom, content, now_ms, 0, /* on */ 1));
    }
    free(save);
}

static void print_items(const SortieReceipt *receipt) {
    SortieContentInfo info;
    must(sortie_content_info(content, &info));
    SortieStack *stacks = malloc(info.item_count * sizeof *stacks);
    uint32_t count;
    must(sortie_receipt_items(kingdom, content, receipt->number, stacks, info.item_count, &count));
    for (uint32_t i = 0; i < count; i++) {
        SortieItem item;
        must(sortie_content_item(content, stacks[i].item, &item));
        printf("  %" PRIu64 " x %s\n", stacks[i].count, item.name);
    }
    free(stacks);
}

static void welcome_back(uint64_t now_ms) {
    SortieReport report;
    SortieReceipt receipt;
    must(sortie_settle(kingdom, content, now_ms, &report));
    must(sortie_collect(kingdom, content, now_ms, 0, &receipt));
    printf("%" PRIu64 " kills, %" PRIu64 " falls\n", report.total.kills, report.total.falls);
    printf("Collected %" PRIu64 " gold\n", receipt.gold);
    if (receipt.drops > 0) print_items(&receipt);
}

static void save_game(void) {
    uint32_t size;
    (void)sortie_save(kingdom, content, NULL, 0, &size); /* Asks for the size. */
    uint8_t *save = malloc(size);
    must(sortie_save(kingdom, content, save, size, &size));
    write_save(save, size);
    free(save);
}

static int parse(const char *text, uint64_t *number) {
    char *end;
    *number = strtoull(text, &end, 10);
    return end != text && !*end;
}

int main(int argc, char **argv) {
    uint64_t hour, seed = random_seed();
    if (argc < 2 || argc > 3 || !parse(argv[1], &hour) || hour > 1000000 ||
        (argc == 3 && !parse(argv[2], &seed))) {
        fputs("usage: game HOUR [SEED], with an hour from 0 to 1000000\n", stderr);
        return 2;
    }
    const uint64_t now_ms = hour * 60 * 60 * 1000;
    open_content();
    start(now_ms, seed);
    welcome_back(now_ms);
    save_game();
    free(kingdom);
    free(content);
    return 0;
}
