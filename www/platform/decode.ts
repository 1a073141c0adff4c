// Turns a file's bytes into text, by the rule of src/cli/encoding.rs: the encoding chosen is the
// one under which the bytes look most like a grid. The browser has the tables, so the wasm need not.

const ENCODINGS = [
  "utf-8",
  "windows-1252",
  "gbk",
  "shift_jis",
  "big5",
  "euc-kr",
  "utf-16le",
  "utf-16be",
];
const USUAL = /[ -~！-～ぁ-ー\t\n\r\u00a0\u3000·•×–—―‐−…。、□“”‘’]+/gu;
const BROKEN = /[\p{Cc}\ufffd]/u;

/** The engine's limit of 4 MiB, in the widest encoding that is read. It names the limit itself. */
export const MOST_BYTES_READ = (8 << 20) + 8;

/** Gives nothing if the browser cannot read the file. */
export function readText(file: File): Promise<string | undefined> {
  const read = file.slice(0, MOST_BYTES_READ).arrayBuffer();
  return read.then(
    (bytes) => decodeFile(new Uint8Array(bytes)),
    () => undefined,
  );
}

export function decodeFile(bytes: Uint8Array): string {
  const decode = (encoding: string) => new TextDecoder(encoding).decode(bytes);
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return decode("utf-16le");
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return decode("utf-16be");
  const utf8 = decode("utf-8");
  const hasMark = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf;
  if (hasMark || !(utf8.includes("\ufffd") || bytes.includes(0))) return utf8;

  const readings = ENCODINGS.map(decode);
  const scores = readings.map(oddness);
  return readings[scores.indexOf(Math.min(...scores))] ?? utf8;
}

function oddness(text: string): number {
  let sum = 0;
  for (const symbol of text.replace(USUAL, "")) sum += BROKEN.test(symbol) ? 3 : 1;
  return sum;
}
