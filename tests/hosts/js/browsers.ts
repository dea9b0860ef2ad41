import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import puppeteer, { type Browser, type Page } from "puppeteer-core";
import { build, preview } from "vite";

const found = (program: string) => execFileSync("which", [program], { encoding: "utf8" }).trim();

export const newProfile = () => mkdtempSync(resolve("profile-"));

/** Builds a folder's page with Vite's defaults, and serves that on the loopback address. */
export async function serve(root: string, files: Record<string, Uint8Array>) {
  await build({ root, logLevel: "error" });
  for (const [name, bytes] of Object.entries(files)) writeFileSync(`${root}/dist/${name}`, bytes);
  const server = await preview({ root, preview: { host: "127.0.0.1", port: 0 } });
  return { url: server.resolvedUrls?.local[0] as string, close: () => server.close() };
}

export function chromium(userDataDir = newProfile(), blocksStorage = false): Promise<Browser> {
  // The player's own setting: "Don't allow sites to save data".
  const profile = { default_content_setting_values: { cookies: blocksStorage ? 2 : 1 } };
  mkdirSync(`${userDataDir}/Default`, { recursive: true });
  writeFileSync(`${userDataDir}/Default/Preferences`, JSON.stringify({ profile }));
  return puppeteer.launch({
    executablePath: found("chromium"),
    userDataDir,
    pipe: true,
    args: [
      ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
      "--disable-gpu",
      "--disable-quic",
      "--disable-component-update",
      "--no-proxy-server",
      "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    ],
  });
}

export function firefox(): Promise<Browser> {
  return puppeteer.launch({
    browser: "firefox",
    executablePath: found("firefox-esr"),
    userDataDir: newProfile(),
    timeout: 120_000,
    extraPrefsFirefox: { "network.dns.disabled": true, "network.proxy.type": 0 },
  });
}

export async function fillLocalStorage(page: Page): Promise<void> {
  await page.evaluate(() => {
    for (let size = 2 ** 22, at = 0; size >= 1; at++) {
      try {
        localStorage.setItem(`junk${at}`, "x".repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
}
