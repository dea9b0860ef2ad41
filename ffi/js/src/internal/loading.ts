import { ABI_VERSION } from "../generated/enums.js";
import type { Exports } from "../generated/exports.js";
import { attach } from "./memory.js";

let loading: Promise<void> | undefined;

/** Loads the module once. After a failure, the next call tries again. */
export function load(find: () => unknown): Promise<void> {
  loading ??= instantiate(find).catch((cause: unknown) => {
    loading = undefined;
    const reason = cause instanceof Error ? cause.message : String(cause);
    throw new Error(`Sortie cannot load sortie.wasm. ${reason}`, { cause });
  });
  return loading;
}

async function instantiate(find: () => unknown): Promise<void> {
  const module = await compiled(await find());
  const exports = (await WebAssembly.instantiate(module)).exports as unknown as Exports;
  const version = exports.sortie_abi_version?.();
  if (version !== ABI_VERSION) {
    throw new Error(`Its ABI version is ${version}, and this package needs ${ABI_VERSION}.`);
  }
  attach(exports);
}

async function compiled(source: unknown): Promise<WebAssembly.Module> {
  if (source instanceof WebAssembly.Module) return source;
  if (typeof source === "string" || source instanceof URL) return compiled(await fetch(source));
  if (ArrayBuffer.isView(source) || !(source instanceof Response)) {
    return WebAssembly.compile(source as BufferSource);
  }
  // A server that does not know the path often answers with its front page.
  const isPage = source.headers.get("Content-Type")?.startsWith("text/html");
  if (!source.ok || isPage) {
    const answer = source.ok ? "a web page" : `status ${source.status}`;
    throw new Error(`${source.url} answered with ${answer}. Serve the file, or give init its URL.`);
  }
  // Not compileStreaming, which refuses the type that many static hosts send.
  return WebAssembly.compile(await source.arrayBuffer());
}
