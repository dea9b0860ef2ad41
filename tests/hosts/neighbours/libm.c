/* A host with maths of its own. Rust's runtime has a weak `fmod` and `cbrt` too: its `fmod` does
 * not set errno, so it would show here if the archive had replaced the host's. */
#include <errno.h>
#include <math.h>

#include "sortie.h"

int main(void) {
    errno = 0;
    /* cppcheck-suppress [invalidFunctionArg, wrongmathcall] */
    int keeps_errno = isnan(fmod(1.0, 0.0)) && errno == EDOM;
    return !(keeps_errno && cbrt(8.0) == 2.0 && sortie_kingdom_size() > 0);
}
