// Starts Debian's Chromium, shut off from all but this machine, with its DevTools on a pipe.
import { spawn } from "node:child_process";

const flags = [
  ...(process.getuid() === 0 ? ["--no-sandbox"] : []),
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--no-proxy-server",
  "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
  "--remote-debugging-pipe",
];

export function launch(program, profile, more, options = {}) {
  return spawn(program, [...flags, `--user-data-dir=${profile}`, ...more], {
    stdio: ["ignore", "ignore", "ignore", "pipe", "pipe"],
    ...options,
  });
}
