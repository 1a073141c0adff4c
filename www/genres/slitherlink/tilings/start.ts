// Starts the tilings' build of the engine, and teaches the board their shapes.

import { type Topology, supplyMeshes } from "../../../canvas/topology";
import { startEngine } from "../../../engine/load";
import * as bindings from "../../../wasm/tilings/gridtrace";
import { supplyTilings } from "../state/engines";
import { meshOf } from "./mesh";

/** Enough for the open board and a page of small pictures. */
const MOST_KEPT = 32;
const meshes = new Map<string, Topology>();

export async function startTilings(): Promise<void> {
  await startEngine("tilings", bindings.default);
  supplyTilings(bindings);
  supplyMeshes((patch) => {
    if (meshes.size > MOST_KEPT) meshes.clear();
    const mesh = meshes.get(patch) ?? meshOf(bindings.planOf(patch));
    meshes.set(patch, mesh);
    return mesh;
  });
}
