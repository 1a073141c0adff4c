// The union-find as the two arrays that a program keeps.

import type { VNode } from "preact";
import { t } from "../../../../i18n";
import type { ForestNode } from "./model";

const MOST_ENTRIES = 200;

const childrenOf = ({ below }: ForestNode): ForestNode[] => below.filter(({ isRoot }) => !isRoot);

/** No path is compressed, so the size that a dot had as a root is still that of its subtree. */
const sizeOf = (node: ForestNode): number =>
  childrenOf(node).reduce((sum, child) => sum + sizeOf(child), 1);

export function Arrays({ nodes }: { nodes: Map<string, ForestNode> }): VNode {
  const entries = [...nodes.values()]
    .sort((a, b) => a.dot[0] - b.dot[0] || a.dot[1] - b.dot[1])
    .slice(0, MOST_ENTRIES);
  const parentOf = (node: ForestNode): ForestNode => (!node.isRoot && node.above) || node;
  const isRelinked = ({ link }: ForestNode): boolean => link === "made" || link === "undone";
  return (
    <div class="arrays" role="group" tabIndex={0} aria-label={t("forest.arrays")}>
      <table>
        <tbody>
          <tr>
            <th scope="row">{t("forest.dot")}</th>
            {entries.map(({ name }) => (
              <th key={name} scope="col">
                {name}
              </th>
            ))}
          </tr>
          <tr>
            <th scope="row">parent</th>
            {entries.map((node) => (
              <td key={node.name} data-changed={isRelinked(node) || undefined}>
                {parentOf(node).name}
              </td>
            ))}
          </tr>
          <tr>
            <th scope="row">size</th>
            {entries.map((node) => (
              <td key={node.name} data-changed={node.below.some(isRelinked) || undefined}>
                {sizeOf(node)}
              </td>
            ))}
          </tr>
        </tbody>
      </table>
    </div>
  );
}
