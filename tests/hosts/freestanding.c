/* The functions that a compiler may call, for targets that have no C library. */
#include <stddef.h>

void *memset(void *to, int byte, size_t size) {
    while (size--) ((unsigned char *)to)[size] = (unsigned char)byte;
    return to;
}

void *memcpy(void *to, const void *from, size_t size) {
    while (size--) ((unsigned char *)to)[size] = ((const unsigned char *)from)[size];
    return to;
}

int memcmp(const void *one, const void *other, size_t size) {
    for (const unsigned char *a = one, *b = other; size--; a++, b++) {
        if (*a != *b) return *a - *b;
    }
    return 0;
}
