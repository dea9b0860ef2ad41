/* A whole game, in which each run is one visit of the player. docs/first-night.md walks through it.
 *
 *   ./game HOUR
 *
 * It plays content.pack, and keeps its save in kingdom.save.
 */
#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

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

static void write_file(const char *path, const uint8_t *bytes, uint32_t size) {
    FILE *file = fopen(path, "wb");
    if (!file || fwrite(bytes, 1, size, file) != size || fclose(file) != 0) fail(path);
}

static void open_content(void) {
    uint32_t size;
    uint8_t *pack = read_file("content.pack", &size);
    if (!pack) fail("content.pack");
    content = malloc(sortie_content_size(size));
    must(sortie_content_open(content, sortie_content_size(size), pack, size));
    free(pack);
}

static void start(uint64_t now_ms) {
    uint32_t save_size, size;
    uint8_t *save = read_file("kingdom.save", &save_size);
    if (save) must(sortie_save_check(content, save, save_size));
    must(sortie_kingdom_size_for(content, save, save_size, &size));
    kingdom = malloc(size);
    must(sortie_kingdom_init(kingdom, size, content, /* seed */ 7));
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
    write_file("kingdom.save", save, size);
    free(save);
}

int main(int argc, char **argv) {
    char *end = NULL;
    const unsigned long hour = argc == 2 ? strtoul(argv[1], &end, 10) : 0;
    if (!end || end == argv[1] || *end || hour > 1000000) {
        fputs("usage: game HOUR, from 0 to 1000000\n", stderr);
        return 2;
    }
    const uint64_t now_ms = (uint64_t)hour * 60 * 60 * 1000;
    open_content();
    start(now_ms);
    welcome_back(now_ms);
    save_game();
    free(kingdom);
    free(content);
    return 0;
}
