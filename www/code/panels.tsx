// Under the editor: the program's calls and variables, and beside them its tree, output or steps.

import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { t } from "../i18n";
import "../lab/code/code.css";
import { Tree } from "../player/tree";
import { type ChoiceProps, Segmented, Select, choicesOf } from "../ui/controls";
import { nameOfSquare } from "./present";
import type { RecordedCall } from "./protocol";
import { Comparison } from "./race";
import type { Workspace } from "./workspace";

const CALLS = { atRest: 64, inFlight: 8 };
const EXPECTS = ["all", "one", "count"] as const;

interface Props {
  workspace: Workspace;
}

function Variables({ text = "" }: { text?: string }): VNode {
  const lines = text.split("\n").filter(Boolean);
  return (
    <>
      {lines.map((line) => (
        <span key={line}>{line} </span>
      ))}
    </>
  );
}

function Calls({ workspace: { result, top, player, isHome } }: Props): VNode {
  const { recording, call: asked } = result.value ?? {};
  const most = player.isFollowable.value ? CALLS.atRest : CALLS.inFlight;
  const calls: RecordedCall[] = [];
  for (
    let call = recording?.calls[top.value];
    call && calls.length < most;
    call = recording?.calls[call[0]]
  )
    calls.push(call);
  return (
    <div class="calls" role="group" tabIndex={0} aria-label={t("lab.code.stack")}>
      {calls.length === 0 && <p>{(isHome.value && asked) || t("program.no-calls")}</p>}
      <ol>
        {calls.map(([, name, , numbers, data], index) => (
          <li key={index}>
            <i>{name}</i> <Variables text={numbers} />
            <Variables text={recording?.texts[data]} />
          </li>
        ))}
      </ol>
    </div>
  );
}

function Guess<Value extends string>(props: ChoiceProps<Value>): VNode {
  return (
    <label>
      <span>{props.label}</span>
      <Select {...props} />
    </label>
  );
}

/** What has been guessed of a whole program, for the learner to put right. */
function Guesses({ workspace }: Props): VNode {
  const { variables = [], variable, expect } = workspace.result.value ?? {};
  const boards = variables.map((name) => ({ value: name, label: name }));
  return (
    <div class="guesses">
      {expect && (
        <Guess
          label={t("program.expect")}
          choices={choicesOf("program.expect", EXPECTS)}
          chosen={workspace.choices.value.expect ?? expect}
          onChange={(expect) => workspace.choose({ expect })}
        />
      )}
      {boards.length > 0 && (
        <Guess
          label={t("program.board")}
          choices={variable ? boards : [{ value: "", label: t("program.board.none") }, ...boards]}
          chosen={workspace.choices.value.variable ?? variable ?? ""}
          onChange={(variable) => workspace.choose({ variable })}
        />
      )}
    </div>
  );
}

function SearchTree({ workspace: { player, board, result, state, genre } }: Props): VNode {
  const first = result.value?.recording?.first;
  const own = state.genre.tree(state);
  return (
    <Tree
      {...own}
      player={player}
      seek={(step) => player.seek(step)}
      levels={Math.min(board.value.rows, 12)}
      whenEmpty={t("tree.empty")}
      {...(genre.takesPrograms && {
        describeGuess: ([, row, column = 0]) => nameOfSquare([row, column], first),
        signOf: ({ guess }) => String((guess?.[0][2] ?? 0) + (first?.[1] ?? 0)),
      })}
    />
  );
}

export function Panels({ workspace }: Props): VNode {
  const { result, exercise, genre, isRacing } = workspace;
  const { isCorrect, recording, output } = result.value ?? {};
  const chosen = useSignal("tree");
  const isCompared = isCorrect && recording && genre.takesPrograms;
  const names = [...(isRacing.value ? [] : ["tree"]), "output", ...(isCompared ? ["steps"] : [])];
  const name = names.includes(chosen.value) ? chosen.value : isRacing.value ? "steps" : "tree";
  return (
    <div class="looks">
      <section class="panel">
        {result.value && !exercise.value && <Guesses workspace={workspace} />}
        <Calls workspace={workspace} />
      </section>
      <section class="panel">
        <Segmented
          label={t("panel.choose")}
          choices={choicesOf("program.panel", names)}
          chosen={name}
          onChange={(name) => (chosen.value = name)}
        />
        {name === "tree" && <SearchTree workspace={workspace} />}
        {name === "steps" && <Comparison workspace={workspace} />}
        {name === "output" && (
          <pre class="output" tabIndex={0} role="group" aria-label={t("program.panel.output")}>
            {output || t("program.no-output")}
          </pre>
        )}
      </section>
    </div>
  );
}
