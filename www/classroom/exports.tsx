// The row that the Export dialog has for teachers.

import type { VNode } from "preact";
import { t } from "../i18n";
import { fetched } from "../platform/notices";
import { Button } from "../ui/controls";
import { openDialog } from "../ui/overlays";
import { EmbedDialog } from "./embed";
import type { Exhibit } from "./exhibit";

export function ClassExports(exhibit: Exhibit): VNode {
  const openSlides = async (): Promise<void> => {
    const { SlidesDialog } = await fetched("failed.part", () => import("./slides/dialog"));
    openDialog(<SlidesDialog exhibit={exhibit} />);
  };
  const openEmbed = (): void => openDialog(<EmbedDialog hash={exhibit.address.value.hash} />);
  return (
    <>
      <hr />
      <div class="row">
        <Button label={t("slides.open")} onClick={openSlides} />
        <Button label={t("embed.open")} onClick={openEmbed} />
      </div>
    </>
  );
}
