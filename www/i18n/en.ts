import type { Catalogue } from "./format";

export default import.meta.glob<Catalogue>(["../../locales/en/*.json", "!**/cli.json"], {
  eager: true,
  import: "default",
});
