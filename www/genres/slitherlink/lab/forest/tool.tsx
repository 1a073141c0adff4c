// The union-find tool: the textbook solver's own forest, and its finds and unions in words.

import { computed } from "@preact/signals";
import { Canvas } from "../../../../canvas/canvas";
import { t } from "../../../../i18n";
import type { Lab } from "../../../../lab/lab";
import type { Tool } from "../../../../lab/tool";
import { type ForestOperation, forestOf } from "../../../../wasm/gridtrace";
import { zoomFor, zoomed } from "../../../../lab/zoom";
import { Arrays } from "./arrays";
import { type Dot, nameOf, nodesOf } from "./model";
import { paintPaths, paintTrees, quietenCrosses } from "./painter";

/** A board of more slots than this has too many dots to read off in every frame. */
const LARGE_BOARD = 3000;
const TREES_ROOM = { width: 600, height: 200 };
const REPLACED_IN_LEGEND = ["guess", "old-guess", "proved", "own-line"];

function captionOf(operations: ForestOperation[], isTiled: boolean): string[] {
  const names = (dots: Dot[]): string[] => dots.map((dot) => nameOf(dot, isTiled));
  const chain = (dots: Dot[]): string => names(dots).join("\u00a0→\u00a0");
  if (operations.length === 0) return [t("forest.about")];
  if (operations[0]?.effect === "undone") {
    const links = operations.flatMap(({ union }) => (union ? [chain(union)] : []));
    return [t("forest.undone", { count: links.length, links: links.join(", ") || "–" })];
  }
  return operations.map(({ effect, finds, union }) => {
    const [child = "", parent = ""] = names(union ?? []);
    const key = effect === "refused" ? "refused" : union ? "union" : "closed";
    return t(`forest.${key}`, { first: chain(finds[0]), second: chain(finds[1]), child, parent });
  });
}

export function forestTool({ bench: { player, isTiled } }: Lab): Tool {
  const forest = computed(() => {
    const isSkipped =
      !player.isFollowable.value && (player.board.peek()?.length ?? 0) > LARGE_BOARD;
    return player.glance.value && !isSkipped ? forestOf(player.run) : undefined;
  });
  const nodes = computed(() =>
    nodesOf(forest.value ?? { dots: [], operations: [] }, !!isTiled?.value),
  );
  // The paths must match the board in every frame, so they wait for steps that can be followed.
  const isOnBoard = computed(() => player.isFollowable.value && nodes.value.size > 0);
  return {
    name: "forest",
    isOfStep: true,
    suits: ({ strategy }) => strategy === "textbook",
    paint(canvas) {
      if (!isOnBoard.value) return;
      const [{ step }, slots = []] = [player.moment.value, player.board.value];
      if (step && step.kind !== "solution") quietenCrosses(canvas, slots, step);
      paintPaths(canvas, nodes.value, slots, step);
    },
    legend: (names) =>
      isOnBoard.value
        ? ["root", ...names.filter((name) => !REPLACED_IN_LEGEND.includes(name))]
        : names,
    Panel: () => (
      <div class="diagram">
        <div class="sheet">
          <Canvas
            id="forest"
            role="img"
            aria-label={t("forest.summary", {
              count:
                forest.value?.dots.filter(({ dot, root }) => String(dot) === String(root)).length ??
                0,
            })}
            paint={(blank) => paintTrees(zoomed(blank, zoomFor(blank, TREES_ROOM)), nodes.value)}
          />
        </div>
        <Arrays nodes={nodes.value} />
        <ul class="explanation" tabIndex={0}>
          {captionOf(forest.value?.operations ?? [], !!isTiled?.value).map((line, index) => (
            <li key={index}>{line}</li>
          ))}
        </ul>
      </div>
    ),
  };
}
