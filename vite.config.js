import { createHash } from "node:crypto";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { defineConfig } from "vite";

const SERVICE_WORKER = "service-worker.js";
const PREVIEW = "preview.png";

/** Most apps show a shared link's picture only if its address is whole, which `SITE_URL` makes it. */
const namePreview = {
  name: "name-preview",
  transformIndexHtml() {
    const folder = process.env.SITE_URL?.replace(/\/?$/, "/") ?? "./";
    const attrs = { property: "og:image", content: folder + PREVIEW };
    return [{ tag: "meta", attrs, injectTo: "head" }];
  },
};

/** Tells the service worker the name and hash of every file of this build, and which the page names. */
const listFilesForOffline = {
  name: "list-files-for-offline",
  writeBundle({ dir }) {
    const hash = (file) =>
      `sha256-${createHash("sha256").update(readFileSync(file)).digest("base64")}`;
    const files = readdirSync(dir, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile() && ![SERVICE_WORKER, PREVIEW].includes(entry.name))
      .map((entry) => join(entry.parentPath, entry.name))
      .map((file) => [relative(dir, file).replaceAll(sep, "/"), hash(file)]);
    const id = createHash("sha256").update(JSON.stringify(files)).digest("hex").slice(0, 16);
    const page = readFileSync(join(dir, "index.html"), "utf8");
    const entries = files
      .map(([name]) => name)
      .filter((name) => name.endsWith(".js") && page.includes(name));
    const script = join(dir, SERVICE_WORKER);
    writeFileSync(
      script,
      `const BUILD=${JSON.stringify({ id, files, entries })};${readFileSync(script)}`,
    );
  },
};

export default defineConfig({
  // Relative addresses, so that the site works in any folder.
  base: "./",
  publicDir: "www/public",
  plugins: [namePreview, listFilesForOffline],
  // As gridtrace-web does, for a sandboxed frame.
  preview: { cors: { origin: "*" } },
  worker: { format: "es" },
  build: {
    // The content security policy allows no data: addresses.
    assetsInlineLimit: 0,
    cssTarget: ["chrome123", "firefox125", "safari17.5"],
    // CodeMirror, which is fetched only for My code.
    chunkSizeWarningLimit: 600,
    // The licences of the libraries that are bundled.
    license: { fileName: "licences.txt" },
    modulePreload: { polyfill: false },
    rolldownOptions: {
      input: { index: "index.html", offline: "www/service-worker/index.ts" },
      output: {
        entryFileNames: ({ name }) =>
          name === "offline" ? SERVICE_WORKER : "assets/[name]-[hash].js",
      },
    },
  },
});
