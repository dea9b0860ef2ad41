/* A host that links Sortie and another Rust static library. */
#include "sortie.h"

int other_survives_a_panic(void);

int main(void) { return !(other_survives_a_panic() && sortie_kingdom_size() > 0); }
