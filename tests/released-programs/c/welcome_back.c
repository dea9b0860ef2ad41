/* Sends a warrior out for a night, then settles and collects.
 *
 *   cargo rustc -p sortie-ffi --release --crate-type staticlib,cdylib
 *   cc -Iinclude examples/c/welcome_back.c target/release/libsortie_ffi.a -o welcome_back
 *   ./welcome_back [PACK]
 */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "sortie.h"

static void must(SortieStatus status) {
    if (status != SORTIE_OK) {
        fprintf(stderr, "%s: %s\n", sortie_status_name(status), sortie_status_text(status));
        exit(1);
    }
}

static SortieContent *open_pack(const char *path) {
    FILE *file = fopen(path, "rb");
    if (!file || fseek(file, 0, SEEK_END) != 0) {
        perror(path);
        exit(1);
    }
    size_t file_size = (size_t)ftell(file);
    uint8_t *pack = malloc(file_size);
    rewind(file);
    uint32_t pack_size = pack ? (uint32_t)fread(pack, 1, file_size, file) : 0;
    fclose(file);

    uint32_t size = sortie_content_size(pack_size);
    SortieContent *content = malloc(size);
    must(sortie_content_open(content, size, pack, pack_size));
    free(pack);
    return content;
}

static SortieContent *open_builtin(void) {
    SortieContent *content = malloc(sortie_content_builtin_size());
    must(sortie_content_builtin(content, sortie_content_builtin_size()));
    return content;
}

int main(int argc, char **argv) {
    SortieContent *content = argc > 1 ? open_pack(argv[1]) : open_builtin();
    SortieDungeon first;
    must(sortie_content_dungeon_at(content, 0, &first));

    uint64_t now_ms = 0; /* A game passes its own clock, such as Unix time. */
    uint32_t size;
    must(sortie_kingdom_size_for(content, /* save */ NULL, 0, &size));
    SortieKingdom *kingdom = malloc(size);
    must(sortie_kingdom_init(kingdom, size, content, /* seed */ 7));
    must(sortie_recruit(kingdom, content, now_ms, /* slot */ 0, &(SortieRecruit){.level = 5}));
    must(sortie_dispatch(kingdom, content, now_ms, 0, first.id));

    now_ms += 8 * 60 * 60 * 1000;
    SortieReport report;
    SortieReceipt receipt;
    must(sortie_settle(kingdom, content, now_ms, &report));
    must(sortie_collect(kingdom, content, now_ms, 0, &receipt));

    printf("%s: %" PRIu64 " kills, %" PRIu64 " falls\n", first.name, report.total.kills,
           report.total.falls);
    printf("Collected %" PRIu64 " gold\n", receipt.gold);
    SortieContentInfo info;
    must(sortie_content_info(content, &info));
    SortieStack *stacks = malloc(info.item_count * sizeof *stacks);
    uint32_t count;
    must(sortie_receipt_items(kingdom, content, receipt.number, stacks, info.item_count, &count));
    for (uint32_t i = 0; i < count; i++) {
        SortieItem item;
        must(sortie_content_item(content, stacks[i].item, &item));
        printf("  %" PRIu64 " x %s\n", stacks[i].count, item.name);
    }

    free(stacks);
    free(kingdom);
    free(content);
    return 0;
}
