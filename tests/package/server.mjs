import { spawn } from "node:child_process";
import { createInterface } from "node:readline";

/** Starts a `gridtrace-web` on a free port. */
export async function startServer(program, ...args) {
  const server = spawn(program, [...args, "--port", "0"], { stdio: ["ignore", "pipe", "inherit"] });
  for await (const line of createInterface(server.stdout)) {
    return { address: /http:\S+/.exec(line)[0], stop: () => server.kill() };
  }
  throw new Error(`${program} ended without an address.`);
}
