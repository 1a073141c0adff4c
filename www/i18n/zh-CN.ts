import type { Catalogue } from "./format";

export default import.meta.glob<Catalogue>(["../../locales/zh-CN/*.json", "!**/cli.json"], {
  eager: true,
  import: "default",
});
