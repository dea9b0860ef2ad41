/* The crossroads: a tiny dialogue system that hands its `check` lines to Sortie.
 *
 * Everything but `check` belongs to the host. The scene is played three times: with a roll that
 * succeeds, with one that fails, and walking past. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "sortie.h"

static const char *const SCENE[] = {
    "text A wanderer sits where the road forks. What do you say to her?",
    "option Ask the way, politely -> :ask_way",
    "option Walk past in silence -> :leave",
    ":ask_way",
    "check cha 10 who=rpg_hero else=snub -> :gift",
    ":gift",
    "text \"Manners. How unusual...\"",
    "action item.add id=classic/clover_charm",
    "goto -> :leave",
    ":snub",
    "ptext A ${check_total} does not move her. \"You will find it yourself...\"",
    ":leave",
    "text You walk on.",
    NULL,
};

typedef struct {
    uint64_t generator; /* Save this number, and a reloaded game rolls the same dice. */
    int choice;
    int items;
    SortieCheckOutcome last;
} Game;

static void must(SortieStatus status) {
    if (status == SORTIE_OK) return;
    fprintf(stderr, "%s\n", sortie_status_text(status));
    exit(1);
}

/* The game's stats. Null means that there is no such character or stat. */
static const int32_t *find_stat(const char *who, const char *stat) {
    static const int32_t charisma = 8;
    return strcmp(who, "rpg_hero") == 0 && strcmp(stat, "cha") == 0 ? &charisma : NULL;
}

/* The game's translations. Null keeps Sortie's default. */
static const char *translate(const char *key) {
    return strcmp(key, "stats/cha") == 0 ? "Charisma" : NULL;
}

/* What follows `command`, or null if the line is something else. */
static const char *after(const char *line, const char *command) {
    return line && strncmp(line, command, strlen(command)) == 0 ? line + strlen(command) : NULL;
}

static const char *arrow(const char *line) { return strstr(line, "-> :"); }

/* The line after a label. */
static int find_label(const char *label) {
    for (int at = 0; SCENE[at]; at++) {
        if (SCENE[at][0] == ':' && strcmp(SCENE[at] + 1, label) == 0) return at + 1;
    }
    fprintf(stderr, "no label :%s\n", label);
    exit(1);
}

static int follow_arrow(const char *line) { return find_label(after(arrow(line), "-> :")); }

/* An option that leads straight to a check shows its chance. */
static void show_option(const char *option) {
    const char *line = SCENE[follow_arrow(option)];
    printf("  > %.*s", (int)(arrow(option) - option), option);
    if (after(line, "check ")) {
        SortieCheck check;
        SortieChance chance;
        must(sortie_check_parse(line, NULL, &check));
        must(sortie_check_chance(&check, find_stat(check.who, check.stat), &chance));
        printf("[%s %d, %u%%]", check.stat, (int)check.difficulty, (unsigned)chance.percent);
    }
    printf("\n");
}

/* Returns the label to go to, which is empty for the next line. */
static const char *play_check(Game *game, const char *line) {
    SortieCheckOutcome *outcome = &game->last;
    SortieCheck check;
    char shown[256];
    uint32_t size;
    must(sortie_check_parse(line, NULL, &check));
    must(sortie_check_roll(&check, find_stat(check.who, check.stat), &game->generator, outcome));
    must(sortie_check_line(outcome, translate(outcome->line_key), translate(outcome->stat_key),
                           translate(outcome->result_key), shown, sizeof shown, &size));
    if (!outcome->quiet) puts(shown);
    return outcome->goto_label;
}

static void show_with_variables(const SortieCheckOutcome *outcome, const char *text) {
    char shown[256];
    uint32_t size;
    must(sortie_check_text(outcome, text, translate(outcome->stat_key),
                           translate(outcome->result_key), shown, sizeof shown, &size));
    puts(shown);
}

static Game play(uint64_t seed, int choice) {
    Game game = {.generator = seed, .choice = choice};
    for (int at = 0; SCENE[at];) {
        const char *line = SCENE[at++], *rest;
        if ((rest = after(line, "text "))) {
            puts(rest);
        } else if ((rest = after(line, "ptext "))) {
            show_with_variables(&game.last, rest);
        } else if ((rest = after(line, "action item.add id="))) {
            printf("(You receive %s.)\n", rest);
            game.items++;
        } else if (after(line, "goto ")) {
            at = follow_arrow(line);
        } else if (after(line, "option ")) {
            for (int next = at - 1; (rest = after(SCENE[next], "option ")); next++) show_option(rest);
            at = follow_arrow(SCENE[at - 1 + game.choice]);
        } else if (after(line, "check ")) {
            const char *label = play_check(&game, line);
            if (label[0]) at = find_label(label);
        }
    }
    printf("\n");
    return game;
}

int main(void) {
    const Game charmed = play(27, 0), snubbed = play(7, 0), silent = play(27, 1);
    const int as_told = charmed.last.total == 11 && charmed.items == 1 && snubbed.last.total == 9 &&
                        snubbed.items == 0 && silent.last.face_count == 0 && silent.items == 0;
    return as_told ? 0 : 1;
}
