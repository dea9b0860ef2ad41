/* The little game that the recipes run in: one kingdom, the game's own data, a clock, and a disk and
 * a server that outlive a crash. */
#ifndef GAME_H
#define GAME_H

#include <stdbool.h>
#include <stddef.h>

#include "sortie.h"

#define MINUTE 60000ull
#define HOUR (60 * MINUTE)
#define DAY (24 * HOUR)
/* 2027-01-15 08:00 UTC. */
#define FRIDAY 1800000000000ull
#define MAX_ITEMS 64
#define COUNT(array) (sizeof(array) / sizeof *(array))

/* A benched warrior, or none if `size` is 0. */
typedef struct Seat {
    uint8_t bytes[1020];
    uint32_t size;
} Seat;

/* The game's own data in the kingdom's save. */
typedef struct Extras {
    uint64_t gems, order_count, orders[8];
    Seat bench[2];
} Extras;

/* What a server has had from one kingdom. */
typedef struct Account {
    bool is_open;
    uint64_t seed;
    uint64_t credited, credited_at_ms; /* The last receipt taken. */
    uint64_t foods_given;
    uint64_t doubled; /* The last unseen report that was paid twice. */
} Account;

/* An inventory that a server keeps. */
typedef struct Profile {
    uint64_t gold, items, broth;
    Account accounts[4];
} Profile;

typedef struct Save {
    uint8_t bytes[SORTIE_SAVE_MAX_SIZE + sizeof(Extras)];
    uint32_t size;
} Save;

extern SortieKingdom *kingdom;
extern SortieContent *content;
extern uint64_t now;
extern Extras extras;
extern Profile profile;
extern Save disk;

#define must(call) must_at((call), #call, __FILE__, __LINE__)
#define expect(fact) expect_at((fact), #fact, __FILE__, __LINE__)
void must_at(SortieStatus status, const char *call, const char *file, int line);
void expect_at(bool holds, const char *fact, const char *file, int line);

/* A pack from the folder on the command line. It takes the place of the one opened before. */
SortieContent *open_pack(const char *name);
/* A fresh disk, and a saved kingdom of the built-in tables whose slots 0 and 1 have just entered the
 * meadow. */
void new_game(void);
void make_kingdom(uint64_t seed, const uint8_t *save, uint32_t save_size);
void save_game(void);
void load_game(void);
void save_profile(void);
void load_profile(void);

/* A point at which the game may crash. Each `must` and each save ends with one. */
void step(void);
/* For each two steps: an hour after `prepare`, crashes `session` at the first, crashes it again at the
 * second, and then lets it end. After each of the three, `check` sees what was stored. */
void crash_everywhere(void (*prepare)(void), void (*session)(void), void (*check)(bool is_over));

SortieSummary summary(void);
SortieLedger ledger(void);
SortieSnapshot snapshot(uint32_t slot);
bool has_warrior(uint32_t slot);
uint64_t digest(void);

void purchase_recipes(void);
void play_recipes(void);
void growth_recipes(void);
void server_recipes(void);
void payment_recipes(void);

#endif
