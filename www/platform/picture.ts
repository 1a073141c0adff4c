// The browser decodes a picture, so that every kind of file that it knows opens, the right way up.

import type { TaskOptions, TaskRunner } from "../engine/protocol";
import { refusal } from "../engine/refusal";
import { message } from "../i18n/message";

/** One more than the engine's limit, which it names itself. */
const MOST_BYTES_READ = (32 << 20) + 1;
/** The reader needs no more, and a phone cannot make a much larger canvas. */
const MOST_PIXELS = 5_000_000;

/** Throws a refusal if the file is past a limit or cannot be decoded. */
export async function decodePicture(
  file: Blob,
  paper: TaskRunner<"paper">,
  options: TaskOptions,
): Promise<ImageData> {
  const fail = (key: string) => (): never => {
    throw refusal(message(key));
  };
  const bytes = await file.slice(0, MOST_BYTES_READ).arrayBuffer().catch(fail("import.unreadable"));
  await paper.run("approvePicture", [new Uint8Array(bytes)], options);
  const bitmap = await createImageBitmap(file).catch(fail("picture.undecoded"));
  const scale = Math.min(1, Math.sqrt(MOST_PIXELS / (bitmap.width * bitmap.height)));
  const scaled = (side: number): number => Math.max(1, Math.floor(side * scale));
  const [width, height] = [scaled(bitmap.width), scaled(bitmap.height)];
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context) throw refusal(message("picture.undecoded"));
  context.imageSmoothingQuality = "high";
  context.drawImage(bitmap, 0, 0, width, height);
  bitmap.close();
  return context.getImageData(0, 0, width, height);
}

/** A file with no name to tell by may still start as a PNG, JPEG, GIF, WebP or HEIC does. */
export async function isPicture(file: File): Promise<boolean> {
  if (/^image\/(?!svg)/.test(file.type)) return true;
  const start = await file
    .slice(0, 12)
    .arrayBuffer()
    .catch(() => undefined);
  const magic = /^(\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|....ftyp(hei|mif|avif))/s;
  return magic.test(String.fromCharCode(...new Uint8Array(start ?? [])));
}
