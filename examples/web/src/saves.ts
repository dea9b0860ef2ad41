import { SaveError, type SortieGame, statusText } from "sortie-core";
import { ask, find, onPress, showTrouble, write } from "./page.js";
import { openTab } from "./tabs.js";
import { reasonOf } from "./words.js";

export async function startOrExplain(game: SortieGame): Promise<void> {
  try {
    await game.start();
  } catch (error) {
    if (!(error instanceof SaveError)) throw error;
    const advice =
      error.code === "save_storage_failed"
        ? `Let this site keep data, and reload. Nothing has been lost. (${error.message})`
        : `Import a save, or start over. (${statusText(error.code)})`;
    showTrouble(`The game cannot start. ${advice}`);
    openTab("saves");
  }
}

export function addSaves(game: SortieGame): void {
  const { session } = game;
  const text = find<HTMLTextAreaElement>("#save-text");
  const tell = (result: string) => write("#save-result", result);

  session.on("saved", () => showTrouble(""));
  session.on("saveFailed", ({ message }) => {
    showTrouble(`Your progress is not being saved. Export it under Save. (${message})`);
  });
  session.on("loaded", ({ warning }) => tell(warning ?? ""));
  game.onPlayedElsewhere = (isElsewhere) => {
    showTrouble(isElsewhere ? "The game is open in another window. Tap here to play on." : "");
  };

  onPress(find("#export"), async () => {
    text.value = session.exportText();
    text.select();
    try {
      await navigator.clipboard.writeText(text.value);
      tell("Copied. Keep it somewhere safe.");
    } catch {
      tell("Copy this text, and keep it somewhere safe.");
    }
  });

  onPress(find("#import"), async () => {
    if (!text.value.trim()) return tell("Paste a save above first.");
    if (await ask("Import this save?", "It takes the place of the game here.", "Import")) {
      await replaceGame(() => session.importText(text.value), "Imported.");
    }
  });

  onPress(find("#start-over"), async () => {
    if (await ask("Start over?", "You lose everything, even renown and gems.", "Start over")) {
      await replaceGame(() => session.startOver(), "A new game has begun.");
    }
  });

  async function replaceGame(replace: () => void, done: string): Promise<void> {
    try {
      replace();
    } catch (error) {
      return tell(`Nothing has changed. ${reasonOf(error)}`);
    }
    showTrouble("");
    tell(done);
    await startOrExplain(game);
  }
}
