// Python in a worker, in a frame that has no origin and whose policy allows no connection. So a
// program can reach neither the network, nor the page, nor anything stored.

import type { Ask, Failure } from "../protocol";
import { type Download, download } from "./download";

/** The page's own policy, which the frame inherits, allows this script by the same hash. */
const STARTER =
  "onmessage=({data,ports})=>{onmessage=null;const worker=new Worker(URL.createObjectURL(new Blob([data.script])));worker.onerror=()=>ports[1].postMessage(null);worker.postMessage(data.runtime,[ports[0]])}";
const STARTER_HASH = "sha256-m/L5ueypXdyBP+/ovYqU4gBOw5JOEfDTePw6lViY7tE=";
const POLICY = `default-src 'none'; script-src '${STARTER_HASH}' 'wasm-unsafe-eval'; worker-src blob:`;

/** Python ends a slow run by itself, at its line. This is for a run that it cannot end. */
const PATIENCE_MS = { run: 10_000, read: 10_000, record: 90_000, attempt: 90_000 };
const STARTING_MS = 120_000;

export type Stage = "fetching" | "starting" | "running";

/** The next message. `null` means that Python has broken down, and `undefined` that time is up. */
function replyOn(ports: MessagePort[], signal: AbortSignal, patience: number): Promise<unknown> {
  return new Promise((resolve, reject) => {
    const stop = (): void => reject(signal.reason as Error);
    const timer = setTimeout(resolve, patience);
    if (signal.aborted) stop();
    signal.addEventListener("abort", stop);
    for (const port of ports)
      port.onmessage = ({ data }) => {
        clearTimeout(timer);
        signal.removeEventListener("abort", stop);
        resolve(data);
      };
  });
}

export class Sandbox {
  #download: Download | undefined;
  #frame: HTMLIFrameElement | undefined;
  #port: MessagePort | undefined;
  /** Is aborted when the worker ends. */
  #life = new AbortController();
  /** Python answers one request at a time. */
  #last: Promise<unknown> = Promise.resolve();

  /** Gives the way to ask it, once Python is ready. When the signal comes, Python is ended. */
  async open(signal: AbortSignal, report: (stage: Stage, share?: number) => void): Promise<Ask> {
    signal.addEventListener("abort", () => this.#end());
    if (!this.#download) report("fetching", 0);
    const files = (this.#download ??= await download(signal, (share) => report("fetching", share)));
    if (!this.#port) report("starting");
    this.#port ??= await this.#start(files, signal);
    report("running");
    return (name, ...args) => {
      const send = (): Promise<object> => this.#send(files, signal, name, args);
      return (this.#last = this.#last.then(send, send));
    };
  }

  async #send(
    files: Download,
    signal: AbortSignal,
    name: keyof typeof PATIENCE_MS,
    args: unknown[],
  ): Promise<object> {
    signal.throwIfAborted();
    const port = (this.#port ??= await this.#start(files, signal));
    port.postMessage(JSON.stringify([name, ...args]));
    const reply = await replyOn([port], this.#life.signal, PATIENCE_MS[name]);
    if (typeof reply === "string") return JSON.parse(reply) as object;
    this.#end();
    const failure: Failure = { kind: reply === undefined ? "time" : "broke", line: 0, detail: "" };
    return { failure };
  }

  async #start(files: Download, signal: AbortSignal): Promise<MessagePort> {
    signal.throwIfAborted();
    this.#end();
    const frame = (this.#frame = document.createElement("iframe"));
    frame.hidden = true;
    frame.sandbox.add("allow-scripts");
    frame.srcdoc = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>${STARTER}</script>`;
    const [worker, errors] = [new MessageChannel(), new MessageChannel()];
    frame.onload = () => frame.contentWindow?.postMessage(files, "*", [worker.port2, errors.port2]);
    document.body.append(frame);
    const greeting = await replyOn([worker.port1, errors.port1], this.#life.signal, STARTING_MS);
    if (!greeting) throw new Error("Python did not start");
    return worker.port1;
  }

  /** A worker ends with its frame. */
  #end(): void {
    this.#frame?.remove();
    this.#port?.close();
    this.#life.abort();
    this.#life = new AbortController();
    this.#frame = this.#port = undefined;
  }
}
