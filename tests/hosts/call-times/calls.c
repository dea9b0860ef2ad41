/* Usage: calls PACK, in a scratch folder
 * Times the calls of a climbing game. It leaves evening.save, morning.save and the id of an upgrade in
 * upgrade.txt, from which the other hosts' programs time the same calls. */
#define _POSIX_C_SOURCE 199309L
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "sortie.h"

enum { HOUR_MS = 3600000, NIGHT_MS = 8 * HOUR_MS, BATCHES = 200, MAX_UPGRADES = 512 };

typedef struct {
    uint8_t bytes[1 << 20];
    uint32_t size;
} File;

static File pack, evening, morning;
static SortieContent *content;
static SortieKingdom *kingdom;
static SortieOffer shop[MAX_UPGRADES], chosen;
static SortieSnapshot hero;
static SortieReport report;
static uint32_t count;

static void must(SortieStatus status) {
    if (status == SORTIE_OK) return;
    fprintf(stderr, "calls: %s\n", sortie_status_text(status));
    exit(1);
}

static FILE *open_file(const char *path, const char *mode) {
    FILE *file = fopen(path, mode);
    if (!file) exit(2);
    return file;
}

static void save(File *into, const char *path) {
    FILE *file = open_file(path, "wb");
    must(sortie_save(kingdom, content, into->bytes, sizeof into->bytes, &into->size));
    fwrite(into->bytes, 1, into->size, file);
    fclose(file);
}

static void offers(void) { must(sortie_offers(kingdom, content, 0, 1, shop, MAX_UPGRADES, &count)); }
static void buy(void) { must(sortie_buy(kingdom, content, 0, 0, chosen.upgrade, 1, &(SortiePurchase){0})); }
static void strike(void) { must(sortie_strike(kingdom, content, 0, 0, 1, &report)); }
static void snapshot(void) { must(sortie_snapshot(kingdom, content, 0, &hero)); }
static void forecast(void) { must(sortie_forecast_within(kingdom, content, 0, HOUR_MS, &(SortieForecast){0})); }
static void night(void) { must(sortie_settle(kingdom, content, NIGHT_MS, &report)); }

static double now_us(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e6 + (double)now.tv_nsec / 1e3;
}

static void print_time(void (*call)(void), const File *from, int calls) {
    double least = 1e18;
    for (int batch = 0; batch < BATCHES; batch++) {
        must(sortie_load(kingdom, content, from->bytes, from->size, NULL));
        double began = now_us();
        for (int at = 0; at < calls; at++) call();
        double took = (now_us() - began) / calls;
        if (took < least) least = took;
    }
    printf(" %.2f |", least);
}

/* In the morning he is in a fight, buys only by hand and can pay for anything, and the clock reads 0. */
static void prepare(void) {
    SortieDungeon first;
    SortieAmountWord fortune;
    must(sortie_content_dungeon_at(content, 0, &first));
    must(sortie_recruit(kingdom, content, 0, 0, &(SortieRecruit){.level = 1}));
    must(sortie_set_advance(kingdom, content, 0, 0, 1));
    must(sortie_set_auto_buy_all(kingdom, content, 0, 0, 1));
    must(sortie_dispatch(kingdom, content, 0, 0, first.id));
    save(&evening, "evening.save");

    night();
    snapshot();
    must(sortie_set_auto_buy_all(kingdom, content, NIGHT_MS + hero.quarry.pause_left_ms, 0, 0));
    must(sortie_rebase_clock(kingdom, content, 0));
    must(sortie_amount_parse("1e1000", SORTIE_ROUNDING_DOWN, &fortune));
    must(sortie_grant_gold(kingdom, content, 0, 0, fortune));
    save(&morning, "morning.save");

    must(sortie_offers(kingdom, content, 0, 20, shop, MAX_UPGRADES, &count));
    while (count--) {
        if (shop[count].refusal == SORTIE_OK && shop[count].ranks == 20) chosen = shop[count];
    }
    FILE *file = open_file("upgrade.txt", "w");
    fputs(chosen.upgrade, file);
    fclose(file);
}

int main(int argument_count, char **arguments) {
    if (argument_count != 2) return 2;
    FILE *file = open_file(arguments[1], "rb");
    pack.size = (uint32_t)fread(pack.bytes, 1, sizeof pack.bytes, file);
    fclose(file);
    uint32_t size = sortie_content_size(pack.size);
    must(sortie_content_open(content = malloc(size), size, pack.bytes, pack.size));
    must(sortie_kingdom_size_for(content, NULL, 0, &size));
    must(sortie_kingdom_init(kingdom = malloc(size), size, content, 7));
    prepare();

    printf("| C |");
    print_time(offers, &morning, 20);
    print_time(buy, &morning, 20);
    print_time(strike, &morning, 20);
    print_time(snapshot, &morning, 20);
    print_time(forecast, &morning, 5);
    print_time(night, &evening, 1);
    puts("");
    return 0;
}
