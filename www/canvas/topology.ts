// The topology of a board of any shape.

import { planOf } from "../wasm/gridtrace";
import type { Topology } from "./geometry";
import { meshOf } from "./mesh";
import type { Size } from "./slots";
import { squares } from "./squares";

export * from "./geometry";

/** Enough for the open board and a page of small pictures. */
const MOST_MESHES = 32;
const meshes = new Map<string, Topology>();
let latest: Size & { topology?: Topology } = { rows: 0, cols: 0 };

function meshNamed(patch: string): Topology {
  if (meshes.size > MOST_MESHES) meshes.clear();
  const mesh = meshes.get(patch) ?? meshOf(planOf(patch));
  meshes.set(patch, mesh);
  return mesh;
}

export function topologyOf({ rows, cols, patch }: Size): Topology {
  if (rows !== latest.rows || cols !== latest.cols || patch !== latest.patch)
    latest = { rows, cols, patch };
  return (latest.topology ??= patch ? meshNamed(patch) : squares(latest));
}
