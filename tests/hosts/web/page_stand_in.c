/* Stands in for SortiePage.jslib under Mono, with calls by which a test plays the browser. */
#include <stdlib.h>
#include <string.h>

#include "page.h"

static struct Item {
    char key[128];
    uint8_t bytes[1 << 14];
    int32_t size;
} items[16];
static int32_t refusal;
static int32_t is_in_sight;
static struct Listener {
    Callback callback;
    intptr_t handle;
} watching, awaiting_disk, awaiting_promise;

/* The key's item, or else an unused one. */
static struct Item *item_of(const char *key) {
    struct Item *item = items;
    while (item->key[0] && strcmp(item->key, key) != 0) item++;
    return item;
}

int32_t SortiePageRead(const char *key, uint8_t *bytes, int32_t room) {
    const struct Item *item = item_of(key);
    if (refusal == BLOCKED) return BLOCKED;
    if (!item->key[0]) return ABSENT;
    if (item->size <= room) memcpy(bytes, item->bytes, (size_t)item->size);
    return item->size;
}

int32_t SortiePageWrite(const char *key, const uint8_t *bytes, int32_t size) {
    struct Item *item = item_of(key);
    if (refusal) return refusal;
    strcpy(item->key, key);
    memcpy(item->bytes, bytes, (size_t)size);
    item->size = size;
    return 0;
}

void SortiePageWhenDurable(const char *key, Callback callback, intptr_t handle) {
    if (item_of(key)->key[0]) awaiting_disk = (struct Listener){callback, handle};
}

void SortiePagePersist(Callback callback, intptr_t handle) {
    awaiting_promise = (struct Listener){callback, handle};
}

void SortiePageWatch(const char *key, Callback callback, intptr_t handle) {
    (void)key;
    watching = (struct Listener){callback, handle};
    callback(handle, is_in_sight);
}

void SortiePageUnwatch(intptr_t handle) {
    if (handle == watching.handle) watching.callback = NULL;
}

void browser_clear(void) {
    memset(items, 0, sizeof items);
    refusal = 0;
    is_in_sight = 1;
}

void browser_forget(const char *key) { item_of(key)->key[0] = '?'; }

void browser_refuse(int32_t status) { refusal = status; }

void browser_show(int32_t yes) {
    is_in_sight = yes;
    if (watching.callback) watching.callback(watching.handle, yes);
}

void browser_commit(int32_t yes) { awaiting_disk.callback(awaiting_disk.handle, yes); }

void browser_promise(int32_t yes) { awaiting_promise.callback(awaiting_promise.handle, yes); }
