/* Runs the shared scenario wherever there is a C library. */
#include <stdio.h>

#include "scenario.h"

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#endif

void scenario_put(char byte) { putchar(byte); }

int main(void) {
#ifdef _WIN32
    _setmode(_fileno(stdout), _O_BINARY);
#endif
    return scenario_run();
}
