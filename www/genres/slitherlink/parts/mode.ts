import type { FunctionComponent } from "preact";
import type { SlitherlinkState } from "../state/state";

export type Part = FunctionComponent<{ state: SlitherlinkState }>;

/** What a mode puts into the shell. */
export interface ModeParts {
  Heading: Part;
  /** Beside the sentence's own buttons. */
  Actions?: Part;
  /** Under the words, unless a technique is being explained there. */
  Panel?: Part;
  Controls: Part;
}
