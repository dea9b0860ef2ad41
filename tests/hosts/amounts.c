/* Copies tests/golden/amounts.txt from its input to its output, with answers of its own. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "sortie.h"

enum { MAX_FIELDS = 8, MAX_LINE = 512 };

static char *fields[MAX_FIELDS];

static int is(int at, const char *name) { return strcmp(fields[at], name) == 0; }

static uint32_t number(int at) { return (uint32_t)atol(fields[at]); }

static SortieRounding rounding(int at) {
    if (is(at, "up")) return SORTIE_ROUNDING_UP;
    return is(at, "nearest") ? SORTIE_ROUNDING_NEAREST : SORTIE_ROUNDING_DOWN;
}

static SortieNotation notation(int at) {
    if (is(at, "suffix")) return SORTIE_NOTATION_SUFFIX;
    if (is(at, "scientific")) return SORTIE_NOTATION_SCIENTIFIC;
    return is(at, "groups") ? SORTIE_NOTATION_GROUPS : SORTIE_NOTATION_FULL;
}

static uint64_t amount(int at) {
    uint64_t word;
    if (sortie_amount_parse(fields[at], SORTIE_ROUNDING_DOWN, &word) != SORTIE_OK) exit(1);
    return word;
}

static SortieStatus calculate(uint64_t *word) {
    if (is(0, "add")) return sortie_amount_add(amount(1), amount(2), word);
    if (is(0, "subtract")) return sortie_amount_subtract(amount(1), amount(2), word);
    if (is(0, "multiply")) return sortie_amount_multiply(amount(1), amount(2), word);
    if (is(0, "percent")) return sortie_amount_percent(amount(1), number(2), rounding(3), word);
    return sortie_amount_grow(amount(1), atof(fields[2]), number(3), rounding(4), word);
}

static SortieStatus answer(char text[MAX_LINE]) {
    uint64_t word = 0;
    uint32_t size;
    SortieStatus status;
    if (is(0, "print")) {
        return sortie_amount_print(amount(1), notation(2), number(3), rounding(4), fields[5], text,
                                   MAX_LINE, &size);
    }
    if (is(0, "parse")) {
        status = sortie_amount_parse(fields[1], rounding(2), &word);
        sprintf(text, "%" PRIu64, word);
        return status;
    }
    status = calculate(&word);
    if (status != SORTIE_OK) return status;
    return sortie_amount_print(word, SORTIE_NOTATION_FULL, 0, SORTIE_ROUNDING_DOWN, NULL, text,
                               MAX_LINE, &size);
}

int main(void) {
    char line[MAX_LINE], text[MAX_LINE];
    while (fgets(line, sizeof line, stdin)) {
        char *rest = line, *bar;
        if (line[0] == '#') {
            fputs(line, stdout);
            continue;
        }
        for (int count = 0; count < MAX_FIELDS && (bar = strchr(rest, '|')); rest = bar + 1) {
            *bar = '\0';
            printf("%s|", fields[count++] = rest);
        }
        SortieStatus status = answer(text);
        puts(status == SORTIE_OK ? text : sortie_status_name(status));
    }
    return 0;
}
