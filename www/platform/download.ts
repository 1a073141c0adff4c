/** File systems allow 255 bytes, and a character takes up to four. */
const LONGEST_NAME = 60;

/** A user's title as the stem of a file's name, on any system. It may be empty. */
export function fileStem(title: string): string {
  const plain = title.replace(/[\p{Cc}\p{Cf}\s<>:"/\\|?*]+/gu, " ");
  return [...plain]
    .slice(0, LONGEST_NAME)
    .join("")
    .replace(/^[. ]+|[. ]+$/g, "");
}

/** Hands a file to the user. */
export function download(content: Blob, name: string): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Gives false where the browser refuses, or has no clipboard, as over plain http. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

/** Opens the device's share sheet. Gives false if there is none, or the browser refuses. */
export async function shareText(text: string): Promise<boolean> {
  try {
    await navigator.share({ text });
    return true;
  } catch (error) {
    // The user has put the sheet away, or it is still up.
    return ["AbortError", "InvalidStateError"].includes((error as Error).name);
  }
}
