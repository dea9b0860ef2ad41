/* Stands in for Android's libc.so at link time, where there is no NDK. It is never shipped. */
void memcmp(void) {}
void memcpy(void) {}
void memmove(void) {}
void memset(void) {}
