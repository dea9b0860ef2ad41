/* Linked with --wrap, this makes the native library claim another version than its scripts'. */
#include <stdint.h>

uint32_t __wrap_sortie_abi_version(void) { return VERSION; }
