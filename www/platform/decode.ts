// Turns a file's bytes into text: UTF-8, or what a byte order mark says.

/** The engine's limit of 4 MiB, in the widest encoding that is read. It names the limit itself. */
export const MOST_BYTES_READ = (8 << 20) + 8;

/** Gives nothing if the browser cannot read the file. */
export function readText(file: File): Promise<string | undefined> {
  // Unlike `file.text()`, a FileReader heeds the byte order mark of UTF-16.
  const reader = new FileReader();
  return new Promise((resolve) => {
    reader.onloadend = () => resolve(typeof reader.result === "string" ? reader.result : undefined);
    reader.readAsText(file.slice(0, MOST_BYTES_READ), "utf-8");
  });
}
