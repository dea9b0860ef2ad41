// A small game for the tests to drive. Its purchases are gold in the kingdom, and goods in the host data.
import { Content, init, SortieGame } from "sortie-core";

async function open() {
  await init();
  const content = Content.open(await (await fetch("/game.pack")).arrayBuffer());
  const game = new SortieGame(content, "shop");
  const { session } = game;
  const heard = { polls: 0, troubles: [] as string[] };
  let goods = "";
  session.autosaveIntervalMs = 200;
  session.on("hostDataLoaded", (data) => (goods = new TextDecoder().decode(data)));
  session.on("saving", () => (session.hostData = new TextEncoder().encode(goods)));
  session.on("newGame", () => {
    session.kingdom.recruit(session.nowMs, 0, { level: 5 });
    session.kingdom.dispatch(session.nowMs, 0, content.dungeonAt(0).id);
  });
  session.on("polled", () => heard.polls++);
  session.on("saveFailed", ({ message }) => heard.troubles.push(message));
  const outcome = (work: Promise<void>, success: string) => work.then(() => success, String);
  const take = (good: string) => {
    session.kingdom.grant(100);
    goods += good;
  };
  return {
    game,
    heard,
    started: outcome(game.start(), "started"),
    take,
    buy(good: string) {
      take(good);
      return outcome(session.saveDurably(), "durable");
    },
    owned: () => `${session.kingdom.summary().gold} ${goods}`,
  };
}

declare global {
  var shop: Awaited<ReturnType<typeof open>>;
}

globalThis.shop = await open();
