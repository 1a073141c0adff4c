// Create's dialogs, which are fetched together when one is first opened.

export { BlankDialog } from "./blank";
export { FromLoopDialog } from "./from-loop";
export { RenameDialog } from "./rename";
