// The calls in progress and their variables, innermost first, written as the chosen language would.

import type { VNode } from "preact";
import { t } from "../../i18n";
import { type Message, message } from "../../i18n/message";
import { pointerTo } from "../../i18n/pointers";
import { Phrase } from "../../ui/phrase";
import type { Call, Stack, TreeNode, Value } from "../../wasm/gridtrace";
import type { Language } from "./listing";

/** Pseudo-code counts these from one, as the board does. */
const COORDINATES = ["row", "column"];

interface Notation {
  language: Language;
  isTiled?: boolean;
  /** Other variables that hold coordinates. */
  coordinates?: string[];
}

function written(name: string, value: Value, notation: Notation): string | Message {
  const { language, isTiled, coordinates = [] } = notation;
  const isPseudo = language === "pseudo";
  const number = (each: unknown): string =>
    isPseudo && [...COORDINATES, ...coordinates].includes(name)
      ? String(Number(each) + 1 || "–")
      : String(each);
  if (typeof value === "number") return number(value);
  if (typeof value === "string") return isPseudo ? t(`mark.${value}`) : value.toUpperCase();
  if (typeof value[0] !== "string") return `[${value.map(number).join(", ")}]`;
  const [kind, row, col] = value;
  if (isTiled || col === undefined)
    return message("lab.value.place", { name, place: pointerTo(kind, col ?? row) });
  if (isPseudo) return t(`lab.value.${kind}`, { row: row + 1, column: col + 1 });
  return `(${language === "java" ? kind.toUpperCase() : `"${kind}"`}, ${row}, ${col})`;
}

/** A strategy that has no program has no calls to show, but it has the guesses that are open. */
export function withOpenGuesses(stack: Stack, tree: TreeNode[]): Stack {
  const open = tree.filter(({ isOpen }) => isOpen);
  const calls = open.flatMap(({ guess, depth }): Call[] => {
    if (!guess) return [];
    const variables: Call["variables"] = [["guess", guess[0]]];
    if (guess[1] !== "queen") variables.push(["mark", guess[1]]);
    return [{ function: `${depth}.`, line: "", variables }];
  });
  const leftOut = (open.at(-1)?.depth ?? 0) - calls.length;
  return { ...stack, calls, leftOut, globals: stack.calls[0]?.variables ?? [] };
}

function Variables({ of, notation }: { of: [string, Value][]; notation: Notation }): VNode {
  return (
    <>
      {of.map(([name, value]) => {
        const words = written(name, value, notation);
        return (
          <span key={name}>
            {typeof words === "string" ? (
              <>
                {name} = <b>{words}</b>
              </>
            ) : (
              <Phrase parts={[words]} lights="on-hover" />
            )}{" "}
          </span>
        );
      })}
    </>
  );
}

interface Props {
  stack: Stack | undefined;
  notation: Notation;
  /** The outer calls beyond so many are only counted. */
  most: number;
}

export function CallStack({ stack, notation, most }: Props): VNode {
  const { calls = [], globals = [], leftOut = 0 } = stack ?? {};
  const hidden = leftOut + Math.max(0, calls.length - most);
  return (
    <div class="calls" role="group" tabIndex={0} aria-label={t("lab.code.stack")}>
      <p>{stack ? <Variables of={globals} notation={notation} /> : t("lab.code.no-stack")}</p>
      <ol>
        {calls
          .slice(-most)
          .reverse()
          .map((call, index) => (
            <li key={index}>
              <i>{call.function}</i> <Variables of={call.variables} notation={notation} />
            </li>
          ))}
      </ol>
      {hidden > 0 && <p>{t("lab.code.more-calls", { count: hidden })}</p>}
    </div>
  );
}
