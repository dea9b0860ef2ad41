/* Linked with --wrap, this makes the native library claim to be older than its scripts. */
#include <stdint.h>

uint32_t __wrap_sortie_abi_version(void) { return 0; }
