// Node's fetch reads no files.
import { readFile } from "node:fs/promises";
import type { ModuleSource } from "./api.js";
import { load } from "./internal/loading.js";

export * from "./api.js";

export function init(source?: ModuleSource): Promise<void> {
  return load(() => {
    const place = source ?? new URL("./sortie.wasm", import.meta.url);
    if (typeof place !== "string" && !(place instanceof URL)) return place;
    const text = String(place);
    if (/^(https?|data):/.test(text)) return place;
    return readFile(text.startsWith("file:") ? new URL(text) : text);
  });
}
