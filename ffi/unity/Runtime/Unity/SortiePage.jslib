// The browser's part of Page.cs. It keeps to ES5, for Unity 2021's Emscripten.
mergeInto(LibraryManager.library, {
  // Mirrors are in IndexedDB, which only answers later. So they are all read before the game starts.
  $sortieMirrors__postset: "sortieMirrors.preload();",
  // Where Emscripten has these two in its library, it links them only if they are asked for.
  $sortieMirrors__deps: LibraryManager.library.$addRunDependency ? ["$addRunDependency", "$removeRunDependency"] : [],
  $sortieMirrors: {
    // By key, or null if they could not be read.
    bytes: null,
    // By key, a promise of whether its last write is on the disk.
    writes: {},

    owns: function (key) {
      return /\.mirror$/.test(key);
    },

    // A connection is not kept, since Safari drops those of a page in the background.
    transact: function (mode, work) {
      return new Promise(function (resolve, reject) {
        var opening = indexedDB.open("sortie-unity", 1);
        opening.onupgradeneeded = function () {
          opening.result.createObjectStore("mirrors");
        };
        opening.onerror = reject;
        opening.onsuccess = function () {
          resolve(opening.result);
        };
      }).then(function (database) {
        return new Promise(function (resolve, reject) {
          var transaction = database.transaction("mirrors", mode, { durability: "strict" });
          database.close();
          transaction.oncomplete = resolve;
          transaction.onabort = reject;
          work(transaction.objectStore("mirrors"));
        });
      });
    },

    preload: function () {
      var found = {};
      var reading = sortieMirrors.transact("readonly", function (store) {
        store.openCursor().onsuccess = function (event) {
          var cursor = event.target.result;
          if (!cursor) return;
          found[cursor.key] = cursor.value;
          cursor["continue"]();
        };
      });
      // Some browsers never answer.
      var patience = new Promise(function (resolve, reject) {
        setTimeout(reject, 10000);
      });
      var end = function (bytes) {
        sortieMirrors.bytes = bytes;
        removeRunDependency("sortie");
      };
      addRunDependency("sortie");
      Promise.race([reading, patience]).then(end.bind(null, found), end.bind(null, null));
    },

    write: function (key, bytes) {
      sortieMirrors.bytes[key] = bytes;
      var writing = sortieMirrors.transact("readwrite", function (store) {
        store.put(bytes, key);
      });
      sortieMirrors.writes[key] = writing.then(Boolean.bind(null, true), Boolean.bind(null, false));
    },
  },

  // The size of what is stored, which is copied only if it fits; or -1 if nothing is; or -2.
  SortiePageRead__deps: ["$sortieMirrors"],
  SortiePageRead: function (key, bytes, room) {
    var text, name = UTF8ToString(key);
    if (sortieMirrors.owns(name)) {
      if (!sortieMirrors.bytes) return -2;
      var mirror = sortieMirrors.bytes[name];
      if (!mirror) return -1;
      if (mirror.length <= room) HEAPU8.set(mirror, bytes >>> 0);
      return mirror.length;
    }
    try {
      text = localStorage.getItem(name);
    } catch (blocked) {
      return -2;
    }
    if (text === null) return -1;
    try {
      text = atob(text);
    } catch (damaged) {
      // Passed on as it is, so that it is kept and the backup is loaded.
    }
    if (text.length <= room) {
      for (var at = 0; at < text.length; at++) HEAPU8[(bytes >>> 0) + at] = text.charCodeAt(at);
    }
    return text.length;
  },

  // 0, or -2 if the storage is blocked, or -3 if it is full.
  SortiePageWrite__deps: ["$sortieMirrors"],
  SortiePageWrite: function (key, bytes, size) {
    var text = "", name = UTF8ToString(key);
    if (sortieMirrors.owns(name)) {
      if (!sortieMirrors.bytes) return -2;
      sortieMirrors.write(name, HEAPU8.slice(bytes >>> 0, (bytes >>> 0) + size));
      return 0;
    }
    for (var at = 0; at < size; at++) text += String.fromCharCode(HEAPU8[(bytes >>> 0) + at]);
    try {
      localStorage.setItem(name, btoa(text));
      return 0;
    } catch (refusal) {
      return refusal.name === "QuotaExceededError" ? -3 : -2;
    }
  },

  // Calls back once, later: with 1 if the last write of this mirror is on the disk, or else 0.
  SortiePageWhenDurable__deps: ["$sortieMirrors"],
  SortiePageWhenDurable: function (key, callback, handle) {
    Promise.resolve(sortieMirrors.writes[UTF8ToString(key)]).then(function (isDurable) {
      {{{ makeDynCall("vii", "callback") }}}(handle, isDurable ? 1 : 0);
    });
  },

  // Calls back once, later: with 1 if the browser promises to keep the site's data, or else 0.
  SortiePagePersist: function (callback, handle) {
    var storage = navigator.storage;
    var tell = function (answer) {
      {{{ makeDynCall("vii", "callback") }}}(handle, answer === true ? 1 : 0);
    };
    Promise.resolve(storage && storage.persist && storage.persist()).then(tell, tell);
  },

  // By handle, the function that ends it.
  $sortiePageWatches: {},

  // Calls back at once, and at each event: with 1 if this page is the one being played, or else 0.
  SortiePageWatch__deps: ["$sortiePageWatches"],
  SortiePageWatch: function (key, callback, handle) {
    var name = UTF8ToString(key), claim = null, isPlayed = 0, awaitsHandover = false;
    var tell = function (yes) {
      isPlayed = yes;
      {{{ makeDynCall("vii", "callback") }}}(handle, isPlayed);
    };
    var letGo = function () {
      if (claim && claim.release) claim.release();
      claim = null;
    };
    // Of two windows in sight, the one that the player turned to last takes the lock. The other waits.
    var take = function (steals) {
      if (!navigator.locks) return;
      letGo();
      var own = (claim = {});
      var hold = function () {
        if (claim !== own) return;
        return new Promise(function (release) {
          own.release = release;
          awaitsHandover = true;
          tell(1);
        });
      };
      navigator.locks.request(name, { steal: steals }, hold)["catch"](function (error) {
        if (claim !== own || error.name !== "AbortError") return;
        take(false);
        tell(0);
      });
    };
    // The page that was played before may save after this one is shown. It is heard once for each
    // turn, or two windows without locks would answer each other for ever.
    var hearOfHandover = function (event) {
      if (!awaitsHandover || !isPlayed || event.key !== name) return;
      awaitsHandover = false;
      tell(1);
    };
    var listener = function (event) {
      var isInSight = !document.hidden && event.type !== "pagehide";
      awaitsHandover = isInSight;
      if (isInSight) take(true);
      tell(isInSight ? 1 : 0);
      // Only now, so that the next holder finds the save.
      if (!isInSight) letGo();
    };
    var listen = function (method) {
      document[method]("visibilitychange", listener);
      window[method]("storage", hearOfHandover);
      ["pagehide", "pageshow", "focus"].forEach(function (type) {
        window[method](type, listener);
      });
    };
    sortiePageWatches[handle] = function () {
      listen("removeEventListener");
      letGo();
    };
    listen("addEventListener");
    listener({});
  },

  SortiePageUnwatch__deps: ["$sortiePageWatches"],
  SortiePageUnwatch: function (handle) {
    sortiePageWatches[handle]();
    delete sortiePageWatches[handle];
  },
});
