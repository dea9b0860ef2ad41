// Tabs of a whole Chromium, which are really hidden behind each other. Test libraries emulate that away.
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { launch } from "./launch.mjs";

const PATIENCE_MS = 60_000;

export class Browser {
  #process;
  #lastId = 0;
  #replies = new Map();
  #tabs = new Map();

  constructor(profile) {
    const flags = ["--headless", "--use-angle=swiftshader", "--enable-unsafe-swiftshader"];
    // In a group of its own, so that a kill takes all of its processes and no others.
    this.#process = launch("chromium", profile, flags, { detached: true });
    let unread = "";
    this.#process.stdio[4].setEncoding("utf8").on("data", (data) => {
      const messages = (unread + data).split("\0");
      unread = messages.pop();
      for (const message of messages) this.#receive(JSON.parse(message));
    });
    for (const pipe of this.#process.stdio) pipe?.on("error", () => {});
  }

  #receive({ id, result, error, method, params, sessionId }) {
    this.#replies.get(id)?.(result, error);
    const lines = this.#tabs.get(sessionId)?.lines;
    if (method === "Runtime.consoleAPICalled") lines?.push(String(params.args[0]?.value));
    if (method === "Runtime.exceptionThrown") {
      lines?.push(`ERROR: ${params.exceptionDetails.exception?.description}`);
    }
  }

  send(method, params = {}, sessionId = undefined) {
    const id = ++this.#lastId;
    this.#process.stdio[3].write(`${JSON.stringify({ id, method, params, sessionId })}\0`);
    return new Promise((resolve, reject) => {
      this.#replies.set(id, (result, error) => (error ? reject(error) : resolve(result)));
    });
  }

  /** `prelude` is a script that runs before the page's own. */
  async open(url, { newWindow, prelude = "" } = {}) {
    const { targetId } = await this.send("Target.createTarget", { url: "about:blank", newWindow });
    const { sessionId } = await this.send("Target.attachToTarget", { targetId, flatten: true });
    const tab = new Tab((method, params) => this.send(method, params, sessionId));
    this.#tabs.set(sessionId, tab);
    await tab.send("Runtime.enable");
    await tab.send("Page.enable");
    await tab.send("Page.addScriptToEvaluateOnNewDocument", { source: prelude });
    await tab.send("Page.navigate", { url });
    return tab;
  }

  get lines() {
    return [...this.#tabs.values()].flatMap((tab) => tab.lines);
  }

  /** As a crash would. */
  async kill() {
    process.kill(-this.#process.pid, "SIGKILL");
    await once(this.#process, "exit");
  }
}

class Tab {
  lines = [];
  #heard = 0;

  constructor(send) {
    this.send = send;
  }

  async evaluate(expression) {
    const reply = await this.send("Runtime.evaluate", { expression, awaitPromise: true });
    if (reply.exceptionDetails) throw new Error(reply.result.description);
    return reply.result.value;
  }

  /** The next line of the console that matches. */
  async hear(pattern) {
    for (const end = Date.now() + PATIENCE_MS; Date.now() < end; await sleep(20)) {
      while (this.#heard < this.lines.length) {
        const found = this.lines[this.#heard++].match(pattern);
        if (found) return found;
      }
    }
    throw new Error(`no ${pattern} in:\n${this.lines.join("\n")}`);
  }

  /** All that the console says in so long. */
  async listen(ms) {
    const from = this.lines.length;
    await sleep(ms);
    this.#heard = this.lines.length;
    return this.lines.slice(from);
  }
}
