// `npm run dev` serves the page with hot reload, and rebuilds the wasm when the Rust changes.

import { relative } from "node:path";
import { parseArgs } from "node:util";
import { root } from "./setup.mjs";
import { BUILDS, buildWasm } from "./wasm.mjs";

const RUST_SOURCE = /^(src|locales[/\\]en)[/\\]|^Cargo\.toml$/;

const { port } = parseArgs({ options: { port: { type: "string", default: "5173" } } }).values;

/** Hot reload needs inline styles and a socket, which the site's own policy forbids. */
const dropSecurityPolicy = {
  name: "drop-security-policy",
  transformIndexHtml: (html) => html.replace(/<meta[^>]*Content-Security-Policy[^>]*>/i, ""),
};

await buildWasm(BUILDS, true);
// Not imported sooner, because the first build is what installs it.
const { createServer } = await import("vite");
const server = await createServer({
  root,
  plugins: [dropSecurityPolicy],
  server: { port: Number(port), watch: { ignored: ["**/target/**"] } },
});

async function rebuild() {
  try {
    await buildWasm(BUILDS, true);
    server.ws.send({ type: "full-reload" });
  } catch {
    const message = "The Rust does not compile. The terminal has the compiler's messages.";
    server.ws.send({ type: "error", err: { message, stack: "" } });
  }
}

// One build at a time. Changes made meanwhile share the next one.
let [queue, isQueued] = [Promise.resolve(), false];
server.watcher.on("all", (_event, file) => {
  if (isQueued || !RUST_SOURCE.test(relative(root, file))) return;
  isQueued = true;
  queue = queue.then(() => {
    isQueued = false;
    return rebuild();
  });
});

await server.listen();
server.printUrls();
