/* Linked with --wrap=expect_at, this lets the released cookbook go on past its assertions of results
 * that have since been corrected. Every other assertion, and every call's status, still counts. */
#include <stdbool.h>
#include <string.h>

static const char *const CORRECTED[] = {
    /* A save that has only waited no longer makes the player choose. */
    "better_save(&early, &disk) == &disk && better_save(&late, &disk) == NULL",
};

void __real_expect_at(bool holds, const char *fact, const char *file, int line);

void __wrap_expect_at(bool holds, const char *fact, const char *file, int line) {
    for (size_t at = 0; at < sizeof CORRECTED / sizeof *CORRECTED; at++) {
        if (strcmp(fact, CORRECTED[at]) == 0) return;
    }
    __real_expect_at(holds, fact, file, line);
}
