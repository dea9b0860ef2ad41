/* The little game that the recipes run in: one kingdom, the game's own profile, a clock, and a
 * disk that outlives a crash. */
#ifndef GAME_H
#define GAME_H

#include <stdbool.h>
#include <stddef.h>

#include "sortie.h"

#define MINUTE 60000ull
#define HOUR (60 * MINUTE)
#define DAY (24 * HOUR)
#define MAX_ITEMS 64

/* What a game with its own inventory keeps in its own save. */
typedef struct Profile {
    uint64_t gold, items, broth;
    uint64_t credited[SORTIE_WARRIORS]; /* The last receipt taken from each slot. */
    uint64_t foods_given;
    uint64_t doubled; /* The last unseen report that was paid twice. */
} Profile;

typedef struct Save {
    uint8_t bytes[SORTIE_SAVE_MAX_SIZE];
    uint32_t size;
} Save;

extern SortieKingdom *kingdom;
extern SortieContent *content;
extern uint64_t now;
extern Profile profile;
extern Save disk;
/* The command line: packs of revisions 1 and 2. In the second, the meadow pays ten times the gold. */
extern char **pack_paths;

#define must(call) must_at((call), #call, __FILE__, __LINE__)
#define expect(fact) expect_at((fact), #fact, __FILE__, __LINE__)
void must_at(SortieStatus status, const char *call, const char *file, int line);
void expect_at(bool holds, const char *fact, const char *file, int line);

SortieContent *open_pack(uint64_t revision);
/* A fresh disk, and a saved kingdom whose slots 0 and 1 have just entered the meadow. */
void new_game(void);
void save_kingdom(void);
void save_profile(void);
/* Forgets all that is not on the disk. */
void reopen(void);
/* Runs `session`, stopping it dead after `steps` calls of `must` and saves. Says whether it ended. */
bool run_until_crash(void (*session)(void), int steps);

SortieSummary summary(void);
SortieSnapshot snapshot(uint32_t slot);
uint64_t digest(void);

void play_recipes(void);
void server_recipes(void);
void payment_recipes(void);

#endif
