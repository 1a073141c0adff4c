// Import and Export, which are fetched when the user first imports or exports.

export { ExportDialog } from "./export";
export { ImportDialog, receive } from "./import";
