// The lab's bindings, from the build that a position or a run belongs to.

import * as tools from "../../../wasm/tools/gridtrace";
import { orTiled } from "../state/engines";

type Names = "SlitherlinkProbe" | "checkStrategy" | "forestOf" | "learningOf" | "watchVariant";

export const labFor = (subject: string | tools.Run): Pick<typeof tools, Names> =>
  orTiled(subject, tools);
