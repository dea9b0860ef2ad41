// Recipes for starting a game, leaving it and coming back.
import {
  type Content,
  NEVER,
  SaveError,
  type Session,
  type SortieGame,
  WARRIORS,
} from "sortie-core";

export async function launch(
  game: Pick<SortieGame, "session" | "start">,
  showError: (text: string) => void,
) {
  const { session } = game;
  session.on("newGame", () => {
    session.kingdom.recruit(session.nowMs, 0, { level: 1 });
    session.kingdom.dispatch(session.nowMs, 0, "meadow");
  });
  try {
    await game.start();
  } catch (error) {
    if (!(error instanceof SaveError)) throw error;
    showError(error.message);
  }
}

export function showWelcomes(session: Session, showPanel: (text: string) => void) {
  session.on("welcomedBack", ({ report: { total } }) => {
    showPanel(`${total.gold} gold, ${total.levels} levels`);
  });
}

export function closeThePanel(session: Session) {
  session.acknowledgeWelcome();
}

export function whenToNotify(session: Session): number {
  let first = NEVER;
  session.poll();
  for (let slot = 0; slot < WARRIORS; slot++) {
    if (!session.kingdom.trySnapshot(slot)) continue;
    const next = session.kingdom.forecastWithin(slot, 7 * 24 * 3_600_000);
    first = Math.min(first, next.capAtMs, next.lastMealAtMs);
  }
  session.save();
  return first;
}

export function eventBanner({ content, nowMs }: Session) {
  const event = content.currentEvent(nowMs);
  return event.id ? { name: event.name, leftMs: event.endMs - nowMs } : undefined;
}

export function monsterName(content: Content, id: string, translations: Map<string, string>) {
  return translations.get(id) ?? content.monster(id).name;
}

export function holdTheClock(session: Session, showPausedUntil: (untilMs: number) => void) {
  session.holdsClock = true;
  session.on("clockHeld", showPausedUntil);
}

export function repairTheClock(session: Session) {
  session.holdsClock = false;
  session.poll();
  session.holdsClock = true;
  session.save();
}
