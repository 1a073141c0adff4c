// An exercise's two parts: the function that the learner writes, and the program round it.

import type { Exercise } from "../progress/programs";

export interface Parts {
  starter: string;
  given: string;
}

export function partsOf({ file, writes }: Exercise, sources: Record<string, string>): Parts {
  const whole = sources[`exercises/given/${file}.py`] ?? "";
  // A function runs to the next line that is not indented.
  const own = new RegExp(`^(def ${writes}\\(.*\\n)(?: .*\\n|\\n)*`, "m");
  return { starter: `${own.exec(whole)?.[1]}    ...\n`, given: whole.replace(own, "") };
}
