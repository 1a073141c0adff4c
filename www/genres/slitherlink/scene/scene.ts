// What a Slitherlink's board shows besides what every board does.

import type { Scene as SharedScene } from "../../../puzzle/state/scene";

export interface Scene extends SharedScene {
  colourPaths?: boolean;
  /** Open edges are drawn faintly, and crossed ones left blank. */
  faintEdges?: boolean;
}
