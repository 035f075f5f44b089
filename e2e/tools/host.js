import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

/** @param {string} path */
export const inProject = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
export const RELEASE = inProject("dist");
export const DEVELOPMENT = inProject("target/development");
const SUB_PATH = "/some/repo/";

/** @type {Record<string, string>} */
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

/**
 * Serves a folder as GitHub Pages would: under a sub-path, and cached for ten minutes.
 * Setting `compresses` on the result gzips the files too, and setting `folder` on the result deploys another.
 */
export async function host(folder = process.env.SITE === "development" ? DEVELOPMENT : RELEASE) {
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url ?? "", "http://localhost");
    const file = pathname.slice(SUB_PATH.length) || "index.html";
    const body = pathname.startsWith(SUB_PATH) && (await readFile(join(site.folder, file)).catch(() => undefined));
    if (!body) return response.writeHead(404).end();
    await site.delay(file);
    if (site.compresses) response.setHeader("content-encoding", "gzip");
    const type = site.types[extname(file)] ?? "text/plain";
    response.writeHead(200, { "content-type": type, "cache-control": "max-age=600" });
    response.end(site.compresses ? gzipSync(body) : body);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", () => resolve(undefined)));
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  const site = {
    folder,
    types: { ...TYPES },
    compresses: false,
    /** @type {(file: string) => unknown} A file is sent once what this returns has settled. */
    delay: () => undefined,
    url: `http://localhost:${port}${SUB_PATH}`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
  return site;
}
