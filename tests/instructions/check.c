/* A line with every option, parsed, rolled and put into words.
 * Budget: 13500 instructions. */
#include <string.h>

#include "sortie.h"

static SortieCheckOutcome outcome;
static char line[128];

SortieStatus measured(void) {
    const char *source = "check cha 10 who=rpg_hero dice=4d6kh3+1 bonus=2 else=snub quiet=0 -> :gift";
    const int32_t charisma = 8;
    uint64_t generator = 1;
    uint32_t size;
    SortieCheck check;
    SortieStatus status = sortie_check_parse(source, NULL, &check);
    if (!status) status = sortie_check_roll(&check, &charisma, &generator, &outcome);
    if (!status) status = sortie_check_line(&outcome, NULL, NULL, NULL, line, sizeof line, &size);
    return status;
}

int main(void) {
    if (measured() != SORTIE_OK) return 1;
    return outcome.face_count == 4 && strstr(line, " vs 10] success") ? 0 : 1;
}
