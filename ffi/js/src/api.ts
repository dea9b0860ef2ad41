// All that a game imports but `init`, which each runtime's entry has.
export { Amount, type AmountLike, type AmountParts, type AmountStyle } from "./amount.js";
export { type BattlePose, BattleView } from "./battle-view.js";
export { Content } from "./content.js";
export { type Attempt, SaveError, SortieError } from "./errors.js";
export * from "./generated/index.js";
export { Kingdom } from "./kingdom.js";
export {
  Briefing,
  type Context,
  ContextId,
  type ContextValue,
  type Contributor,
  Preflight,
  type Terms,
  type Validator,
} from "./launch.js";
export { SortieGame } from "./page/game.js";
export { SelfCare, type SelfCareHost } from "./self-care.js";
export type { LoadResult, LoadSource, SessionEvents } from "./session/events.js";
export { type KeptCopy, Session } from "./session/session.js";
export { type Clock, SystemClock } from "./session/settings.js";
export { MemoryStorage, type SaveStorage } from "./session/storage.js";
export { Volley } from "./volley.js";

/** The URL of `sortie.wasm`, a `Response` or bytes that hold it, or a `WebAssembly.Module`. */
export type ModuleSource = string | object;
