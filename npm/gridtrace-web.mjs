#!/usr/bin/env node
// Serves the built page to this machine alone.

import { readFileSync, readdirSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join, relative, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";

const HOST = "127.0.0.1";
// A browser keeps saved games by address, so the port should be the same each time.
const USUAL_PORT = 4173;
const USAGE = `Serves Gridtrace on ${HOST}.

Usage: gridtrace-web [--port P]

  -p, --port P  The port; 0 takes any free one (default: ${USUAL_PORT}, or else any free one)
  -h, --help    Print this help`;

const MEDIA_TYPES = {
  ".css": "text/css; charset=utf-8",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".json": "application/json",
  ".mjs": "text/javascript; charset=utf-8",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".txt": "text/plain; charset=utf-8",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
  ".woff2": "font/woff2",
  ".zip": "application/zip",
};

function fail(message) {
  console.error(`error: ${message}`);
  process.exit(2);
}

function readOptions() {
  const options = { port: { type: "string", short: "p" }, help: { type: "boolean", short: "h" } };
  try {
    return parseArgs({ options }).values;
  } catch (error) {
    fail(`${error.message}\n\n${USAGE}`);
  }
}

/** The whole site by address. It is small, and no request can then name any other file. */
function readSite() {
  const folder = fileURLToPath(new URL("../dist", import.meta.url));
  const files = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
  const address = (file) => `/${relative(folder, file).replaceAll(sep, "/")}`;
  return new Map(files.map((file) => [address(file), readFileSync(file)]));
}

function serve(site, request, response) {
  if (request.method !== "GET" && request.method !== "HEAD") {
    return response.writeHead(405, { allow: "GET, HEAD" }).end();
  }
  const path = request.url.split("?")[0].replace(/\/$/, "/index.html");
  const body = site.get(path);
  if (!body) return response.writeHead(404).end("Not found");
  response.writeHead(200, {
    "content-type": MEDIA_TYPES[extname(path)] ?? "application/octet-stream",
    "content-length": body.length,
    "cache-control": "no-cache",
    // A sandboxed frame has no origin, so to it even the page's own files are foreign.
    "access-control-allow-origin": "*",
    "x-content-type-options": "nosniff",
  });
  response.end(body);
}

const { port, help } = readOptions();
if (help) {
  console.log(USAGE);
  process.exit();
}
if (port !== undefined && !(/^\d+$/.test(port) && Number(port) < 2 ** 16)) {
  fail(`The port must be a number from 0 to 65535, not "${port}".`);
}

const site = readSite();
const server = createServer((request, response) => serve(site, request, response));
server.on("listening", () =>
  console.log(`Gridtrace is at http://${HOST}:${server.address().port}/`),
);
server.on("error", (error) => {
  if (error.code !== "EADDRINUSE") fail(error.message);
  if (port !== undefined) fail(`Port ${port} is in use. Choose another with --port.`);
  console.error(`Port ${USUAL_PORT} is in use. Games saved there will not show at another port.`);
  server.listen(0, HOST);
});
server.listen(Number(port ?? USUAL_PORT), HOST);
