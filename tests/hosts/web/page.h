/* What SortiePage.jslib offers, as IL2CPP declares it. */
#include <stdint.h>

enum { ABSENT = -1, BLOCKED = -2, FULL = -3 };

typedef void (*Callback)(intptr_t handle, int32_t yes);

int32_t SortiePageRead(const char *key, uint8_t *bytes, int32_t room);
int32_t SortiePageWrite(const char *key, const uint8_t *bytes, int32_t size);
void SortiePageWhenDurable(const char *key, Callback callback, intptr_t handle);
void SortiePagePersist(Callback callback, intptr_t handle);
void SortiePageWatch(const char *key, Callback callback, intptr_t handle);
void SortiePageUnwatch(intptr_t handle);
