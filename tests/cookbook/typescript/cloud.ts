// Recipes for one game on several devices.
import { type Session, saveCompare } from "sortie-core";

export async function meetTheCloudSave(
  session: Session,
  cloud: Uint8Array,
  upload: (save: Uint8Array) => void,
  playerTakesTheCloud: () => Promise<boolean>,
) {
  const choice = saveCompare(session.export(), cloud);
  if (choice === "keep_local") upload(session.export());
  if (choice === "take_other") session.import(cloud);
  if (choice !== "ask_player") return;

  if (await playerTakesTheCloud()) session.import(cloud);
  else session.kingdom.supersede(cloud);
  if (session.save()) upload(session.export());
}
