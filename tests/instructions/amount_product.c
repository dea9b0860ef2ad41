/* The product of two amounts past 2^53.
 * Budget: 200 instructions. */
#include "sortie.h"

static uint64_t left, right, result;

SortieStatus measured(void) { return sortie_amount_multiply(left, right, &result); }

int main(void) {
    uint64_t expected;
    if (sortie_amount_parse("1.234567890123e45", SORTIE_ROUNDING_DOWN, &left)) return 1;
    if (sortie_amount_parse("7e40", SORTIE_ROUNDING_DOWN, &right)) return 1;
    if (sortie_amount_parse("8.641975230861e85", SORTIE_ROUNDING_DOWN, &expected)) return 1;
    return measured() == SORTIE_OK && result == expected ? 0 : 1;
}
