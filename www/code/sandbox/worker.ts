// What runs in the sandbox's worker. It is sent as text, so `serve` may use nothing outside itself.

/** The part of Pyodide that is used. Its own types need Node's. */
interface Pyodide {
  FS: { mkdirTree(path: string): void; writeFile(path: string, text: string): void };
  runPython(code: string): unknown;
}

export interface Runtime {
  wasm: Blob;
  library: Blob;
  lock: string;
  /** Our Python, by its path in the package. */
  sources: Record<string, string>;
  mostBytes: number;
}

/** The first message brings the runtime and a port. On the port, each request gets one reply. */
export function serve(load: (options: object) => Promise<Pyodide>, create: unknown): void {
  const start = async ({ wasm, library, lock, sources, mostBytes }: Runtime, port: MessagePort) => {
    const grow = Reflect.get(WebAssembly.Memory.prototype, "grow");
    // Python raises MemoryError when this fails, long before the browser would end the tab.
    WebAssembly.Memory.prototype.grow = function (pages: number): number {
      if (this.buffer.byteLength + pages * 65536 > mostBytes) throw new RangeError("memory");
      return Reflect.apply(grow, this, [pages]);
    };
    const headers = { "content-type": "application/wasm" };
    self.fetch = (file) =>
      Promise.resolve(
        new Response((file as URL).href.endsWith(".wasm") ? wasm : library, { headers }),
      );
    const python = await load({
      indexURL: "python:/",
      lockFileContents: lock,
      createPyodideModule: create,
      jsglobals: {},
      stdout: () => {},
      stderr: () => {},
    });
    Reflect.deleteProperty(self, "fetch");
    for (const [path, text] of Object.entries(sources)) {
      python.FS.mkdirTree(`/gridtrace/${path.replace(/[^/]*$/, "")}`);
      python.FS.writeFile(`/gridtrace/${path}`, text);
    }
    const answer = python.runPython(
      "import sys; sys.path.append('/'); from gridtrace.requests import answer; answer",
    ) as (request: string) => string;
    port.onmessage = ({ data }: MessageEvent<string>) => {
      try {
        port.postMessage(answer(data));
      } catch {
        port.postMessage(null);
      }
    };
    port.postMessage("{}");
  };
  self.onmessage = ({ data, ports: [port] }: MessageEvent<Runtime>) =>
    port && start(data, port).catch(() => port.postMessage(null));
}
