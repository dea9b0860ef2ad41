// Usage: node wasm.mjs SCENARIO.wasm [sortie_ffi.wasm]
// Runs the shared scenario: linked with the static library, or calling the shipped module.
import { readFileSync } from "node:fs";

const load = (path, imports) =>
  new WebAssembly.Instance(new WebAssembly.Module(readFileSync(path)), imports).exports;

const [scenarioPath, libraryPath] = process.argv.slice(2);
const library = libraryPath ? load(libraryPath, {}) : {};
// The scenario is linked to lie in the second megabyte, above the library.
library.memory?.grow(32);

const transcript = [];
const env = { ...library, scenario_put: (byte) => transcript.push(byte) };
process.exitCode = load(scenarioPath, { env }).scenario_run();
process.stdout.write(Uint8Array.from(transcript));
