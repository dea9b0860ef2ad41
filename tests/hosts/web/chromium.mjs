// Usage: node chromium.mjs FOLDER
// Runs Emscripten's FOLDER/program.js in headless Chromium, and passes on its output and status.
import { once } from "node:events";
import { mkdtempSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { basename, extname, join } from "node:path";
import { text } from "node:stream/consumers";
import { launch } from "./launch.mjs";

const folder = process.argv[2];
const types = { ".js": "text/javascript", ".wasm": "application/wasm" };

const server = createServer(async (request, response) => {
  const { pathname, search } = new URL(request.url, "http://127.0.0.1");
  if (pathname === "/finished") {
    process.stdout.write(await text(request));
    process.exitCode = Number(search.slice(1));
    quit();
    return;
  }
  const type = types[extname(pathname)];
  response.writeHead(200, {
    "Content-Type": type ?? "text/html",
    // Threads need an isolated page.
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Embedder-Policy": "require-corp",
  });
  const file = type ? join(folder, basename(pathname)) : new URL("page.html", import.meta.url);
  response.end(readFileSync(file));
});
await once(server.listen(0, "127.0.0.1"), "listening");

process.exitCode = 1;
const page = `http://127.0.0.1:${server.address().port}/`;
const profile = mkdtempSync(join(folder, "profile-"));
const browser = launch("chromium-headless-shell", profile, ["--disable-gpu", page]);
// A signal would reach only Debian's launcher script.
const quit = () => browser.stdio[3].write('{"id":1,"method":"Browser.close"}\0');
setTimeout(quit, 240_000).unref();
await once(browser, "exit");
for (const pipe of browser.stdio) pipe?.destroy();
server.closeAllConnections();
server.close();
