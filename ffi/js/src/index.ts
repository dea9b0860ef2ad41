import type { ModuleSource } from "./api.js";
import { load } from "./internal/loading.js";

export * from "./api.js";

/**
 * Loads the library, which every other call needs. It finds the package's own `sortie.wasm` unless it
 * is given another source. Once it has loaded, a further call does nothing.
 */
export function init(source?: ModuleSource): Promise<void> {
  return load(() => source ?? new URL("./sortie.wasm", import.meta.url));
}
