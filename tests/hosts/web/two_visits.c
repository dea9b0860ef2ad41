/* SortiePage.jslib in a real browser: what is written as the page is left is there on the next visit,
   and so is a mirror that was reported durable. Each stage ends in a callback that begins the next. */
#include <emscripten.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "page.h"

#define CHECK(condition) ((condition) ? (void)0 : fail(#condition))

enum { FIRST_WINDOW = 1, SECOND_WINDOW };

static uint8_t save[300], found[300], too_much[6 << 20];
static int32_t is_played;

static void fail(const char *what) {
    printf("not so: %s\n", what);
    emscripten_force_exit(1);
}

static void note(intptr_t handle, int32_t yes) {
    (void)handle;
    is_played = yes;
}

static void write_on_leaving(intptr_t key, int32_t yes) {
    if (!yes) SortiePageWrite((const char *)key, save, sizeof save);
}

static int32_t is_played_after(const char *script) {
    emscripten_run_script(script);
    return is_played;
}

static void check_events(void) {
    SortiePageWatch("events", note, 1);
    CHECK(is_played);
    for (int32_t is_first = 1; is_first >= 0; is_first--) {
        is_played = 0;
        CHECK(!is_played_after("dispatchEvent(new StorageEvent('storage', {key: 'other'}))"));
        CHECK(is_played_after("dispatchEvent(new StorageEvent('storage', {key: 'events'}))") == is_first);
    }
    is_played = 1;
    CHECK(!is_played_after("dispatchEvent(new Event('pagehide'))"));
    CHECK(is_played_after("dispatchEvent(new Event('pageshow'))"));
    CHECK(!is_played_after("Object.defineProperty(document, 'hidden', {value: true});"
                           "document.dispatchEvent(new Event('visibilitychange'))"));
    CHECK(!is_played_after("dispatchEvent(new Event('focus'))"));
    SortiePageUnwatch(1);
    is_played = 1;
    CHECK(is_played_after("document.dispatchEvent(new Event('visibilitychange'))"));
}

static void check_storage(void) {
    CHECK(SortiePageWrite("왕국", too_much, sizeof too_much) == FULL);
    CHECK(SortiePageRead("왕국", found, sizeof found - 1) == sizeof save && found[1] == 0);
    CHECK(SortiePageRead("왕국", found, sizeof found) == sizeof save);
    CHECK(memcmp(found, save, sizeof save) == 0);
    CHECK(SortiePageRead("unwatched", found, 0) == ABSENT);

    emscripten_run_script("localStorage.damaged = '?!'");
    CHECK(SortiePageRead("damaged", found, sizeof found) == 2 && found[0] == '?');

    emscripten_run_script("Object.defineProperty(window, 'localStorage',"
                          "  {get() { throw new DOMException('', 'SecurityError'); }})");
    CHECK(SortiePageRead("왕국", found, 0) == BLOCKED);
    CHECK(SortiePageWrite("왕국", save, 1) == BLOCKED);
    CHECK(SortiePageRead("왕국.mirror", found, sizeof found) == sizeof save);
    CHECK(memcmp(found, save, sizeof save) == 0);
}

static void succeed(void *unused) {
    (void)unused;
    emscripten_force_exit(0);
}

static void end_after_refusal(intptr_t handle, int32_t is_durable) {
    (void)handle;
    CHECK(!is_durable);
    /* An exit throws, which inside a promise would be an unhandled rejection. */
    emscripten_async_call(succeed, NULL, 0);
}

static void after_persist(intptr_t handle, int32_t is_granted) {
    (void)handle;
    CHECK(is_granted);
    check_events();
    emscripten_run_script("indexedDB.open = () => { throw new DOMException('', 'UnknownError'); }");
    SortiePageWrite("왕국.mirror", save, 1);
    SortiePageWhenDurable("왕국.mirror", end_after_refusal, 0);
}

/* The second window takes the lock, and the first has it back when the second closes. */
static void take_turns(intptr_t window, int32_t yes) {
    static int has_lost;
    if (window == SECOND_WINDOW) {
        CHECK(yes);
    } else if (!yes) {
        has_lost = 1;
        SortiePageUnwatch(SECOND_WINDOW);
    } else if (has_lost) {
        SortiePageUnwatch(FIRST_WINDOW);
        emscripten_run_script("navigator.storage.persist = async () => true");
        SortiePagePersist(after_persist, 0);
    }
}

static void leave(intptr_t handle, int32_t is_durable) {
    (void)handle;
    CHECK(is_durable);
    CHECK(SortiePageRead("왕국", found, 0) == ABSENT);
    emscripten_run_script("location.search = 'again'");
}

int main(void) {
    for (size_t at = 0; at < sizeof save; at++) save[at] = (uint8_t)at;
    if (emscripten_run_script_int("location.search === ''")) {
        SortiePageWatch("왕국", write_on_leaving, (intptr_t) "왕국");
        SortiePageWatch("unwatched", write_on_leaving, (intptr_t) "unwatched");
        SortiePageUnwatch((intptr_t) "unwatched");
        CHECK(SortiePageRead("왕국.mirror", found, 0) == ABSENT);
        CHECK(SortiePageWrite("왕국.mirror", save, sizeof save) == 0);
        SortiePageWhenDurable("왕국.mirror", leave, 0);
    } else {
        check_storage();
        SortiePageWatch("turns", take_turns, FIRST_WINDOW);
        SortiePageWatch("turns", take_turns, SECOND_WINDOW);
    }
    emscripten_exit_with_live_runtime();
    return 0;
}
