/* An amount times 1.15^5079, which takes 20 products of the working decimal.
 * Budget: 1850 instructions. */
#include "sortie.h"

static uint64_t result;

SortieStatus measured(void) { return sortie_amount_grow(1, 1.15, 5079, SORTIE_ROUNDING_DOWN, &result); }

int main(void) {
    uint64_t expected;
    if (sortie_amount_parse("1.924558674132e308", SORTIE_ROUNDING_DOWN, &expected)) return 1;
    return measured() == SORTIE_OK && result == expected ? 0 : 1;
}
