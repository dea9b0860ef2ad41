// A Worker may not compile bytes, so the module is imported.
import type { ModuleSource } from "./api.js";
import { load } from "./internal/loading.js";
import module from "./sortie.wasm";

export * from "./api.js";

export function init(source?: ModuleSource): Promise<void> {
  return load(() => source ?? module);
}
