// Releases to deploy in a test, made with trunk's hook and without a compiler.
import { execFileSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { inProject, RELEASE } from "../tools/host.js";

export const installed = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

/** Leaves the page with no host, and nothing but what its service worker has kept. */
export async function goOffline(page, site) {
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
  site.close();
}

/** Copies a site into a folder, stages it there, and finishes it as a release. */
export function finish(site, folder, stage = () => {}) {
  cpSync(site, folder, { recursive: true });
  stage((...names) => join(folder, ...names));
  const env = { ...process.env, TRUNK_PROFILE: "release", TRUNK_STAGING_DIR: folder };
  execFileSync(inProject("scripts/finish-site"), { env });
  return folder;
}

/** The release put back as trunk stages it, changed in page and worker, and finished again. */
export const anotherBuild = (folder, addition = "<!-- next -->") =>
  finish(RELEASE, folder, (inside) => {
    let page = readFileSync(inside("index.html"), "utf8");
    for (const name of ["page", "worker", "locales"]) {
      const stamped = readdirSync(folder).find((it) => it.startsWith(`${name}-`));
      renameSync(inside(stamped), inside(name));
      page = page.replaceAll(stamped, name);
    }
    writeFileSync(inside("index.html"), page.replace(/(?<=name="build" content=")\w+/, "BUILD_ID") + addition);
    rmSync(inside("locales"), { recursive: true });
    cpSync(inProject("locales"), inside("locales"), { recursive: true });
    cpSync(inProject("public/service-worker.js"), inside("service-worker.js"));
    for (const script of ["page/web.js", "worker/worker-loader.js"])
      writeFileSync(inside(script), "\n// next", { flag: "a" });
  });
