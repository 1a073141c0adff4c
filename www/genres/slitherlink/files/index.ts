// Import and Export, which with their readers and writers are fetched when the user first imports or exports.

import { startEngine } from "../../../engine/load";
import { fetched } from "../../../platform/notices";
import init from "../../../wasm/tools/gridtrace";

export { ExportDialog } from "./export";
export { ImportDialog, receive } from "./import";

export function loadFormats(): Promise<void> {
  return fetched("failed.formats", () => startEngine("tools", init));
}
