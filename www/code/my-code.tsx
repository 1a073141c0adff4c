// My code's screen. The service worker knows the file that this is built into by its name.

import { type Signal, computed } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { Board } from "../canvas/board";
import { t } from "../i18n";
import { message } from "../i18n/message";
import { isWide } from "../platform/browser";
import { readText } from "../platform/decode";
import type { Received } from "../platform/inbox";
import { Transport } from "../player/transport";
import { OWN_PROGRAM, copiesOf, hasPassed } from "../progress/programs";
import type { PageState, WholeMode } from "../puzzle/parts/page";
import { Words } from "../shell/words";
import { Button, Select } from "../ui/controls";
import { Editor } from "./editor";
import { SOURCE_LIMIT_KB } from "./examine";
import "./my-code.css";
import { Panels } from "./panels";
import { linesOf, sentenceOf } from "./present";
import { Race } from "./race";
import { boardViewOf } from "./stage";
import { type CodeGenre, Workspace } from "./workspace";

/** Names in code, which the words for a board of crowns must not change. */
const NAMES = { list: "stars" };

/** On a phone the editor lies above the board, out of sight. */
const toCode = (): void => document.querySelector(".my-code")?.scrollTo(0, 0);

function Tasks({ workspace, tasks }: { workspace: Workspace; tasks: string[] }): VNode {
  const { copy, state, result } = workspace;
  const { records } = state.services;
  const choices = tasks.flatMap((task) =>
    copiesOf(records, task).map((value, number) => {
      const name = t(task === OWN_PROGRAM ? "program.own" : `exercise.${task}`);
      const isDone = task !== OWN_PROGRAM && hasPassed(records, task);
      const label = number > 0 ? t("program.copy", { name, number: number + 1 }) : name;
      return { value, label: isDone ? `${label} ✓` : label };
    }),
  );
  const choose = (value: string): string => (copy.value = value);
  return (
    <Select
      key={result.value?.isCorrect}
      label={t("program.task")}
      choices={choices}
      chosen={copy.value}
      onChange={choose}
    />
  );
}

/** The open board's title, unless another board is shown. */
function Title({ workspace }: { workspace: Workspace }): VNode {
  const { genre, state, exercise, result, position, openPosition } = workspace;
  const isFailing = !result.value?.isCorrect && position.value !== openPosition.value;
  const { rows, cols } = isFailing ? workspace.board.value : workspace.openBoard.value;
  const open = state.session.board.value;
  const isStandIn = !!open.patch || rows !== open.rows || cols !== open.cols;
  if (!isFailing && !isStandIn) return <genre.Title state={state} />;
  const failing = exercise.value ? "exercise.failing" : "program.failing";
  const key = isFailing ? failing : "exercise.stand-in";
  return <h2 class="other-board">{t(key, { rows, cols })}</h2>;
}

function Editors({ workspace }: { workspace: Workspace }): VNode {
  const { task, source, exercise, result, isHome } = workspace;
  const [own, given] = linesOf(workspace);
  const hasFailed = isHome.value && !!result.value?.failure;
  // Odd pieces of a task stand between backticks.
  const pieces = exercise.value ? t(`exercise.${exercise.value.name}.task`, NAMES).split("`") : [];
  return (
    <div class="editors" key={task.value}>
      {exercise.value && (
        <p>{pieces.map((piece, at) => (at % 2 ? <code key={at}>{piece}</code> : piece))}</p>
      )}
      <Editor
        label={t("program.editor")}
        text={source.value}
        line={own}
        hasFailed={hasFailed}
        whenEmpty={t("program.empty")}
        onChange={(text) => workspace.edit(text)}
        onRun={() => void workspace.run()}
      />
      {exercise.value && (
        <Editor label={t("exercise.given")} text={exercise.value.given} line={given} />
      )}
    </div>
  );
}

export function createCodeView(
  state: PageState,
  genre: CodeGenre,
  tasks: string[],
  copy: Signal<string>,
): Pick<WholeMode, "Main" | "intercept"> {
  const workspace = new Workspace(state, genre, copy);
  const { player, work, result, isRacing } = workspace;
  const [board, race] = [boardViewOf(workspace), new Race(workspace)];
  const sentence = computed(() =>
    isRacing.value && !work.value
      ? race.sentence
      : sentenceOf(workspace, { race: race.start, toCode: isWide.value ? undefined : toCode }),
  );

  const drive = (command: (own: typeof player) => void): void =>
    state.presenter.run(() => command(player));

  function Main(): VNode {
    const stage = useRef<HTMLDivElement>(null);
    useLayoutEffect(() => {
      workspace.reload();
      return () => (workspace.stop(), player.pause());
    }, []);
    // On a phone the board and the verdict lie below the editor.
    useEffect(() => {
      if (work.value) stage.current?.scrollIntoView({ block: "nearest" });
    }, [!work.value]);
    useEffect(() => {
      if (result.value) stage.current?.scrollIntoView({ block: "nearest" });
    }, [isWide.value]);
    useEffect(toCode, [workspace.task.value]);
    const { share } = work.value ?? {};
    return (
      <main class="my-code" data-recording={!!result.value?.rest}>
        <div class="heading">
          <Title workspace={workspace} />
        </div>
        <div class="heading runner">
          <Tasks workspace={workspace} tasks={tasks} />
          <span class="gap" />
          <Button
            label={t("program.stop")}
            enabled={!!work.value}
            onClick={() => workspace.stop()}
          />
          <Button
            label={t("program.run")}
            icon="play"
            look="primary"
            enabled={!work.value}
            onClick={() => workspace.run()}
          />
        </div>
        <Editors workspace={workspace} />
        <div class="replay" ref={stage}>
          {isRacing.value ? (
            <race.Lanes />
          ) : (
            <div class="paper">
              <Board view={board} label={t("program.canvas")} />
            </div>
          )}
          <Words sentence={sentence} player={player}>
            {work.value && (
              <progress key={!share} aria-label={t("activity.progress")} value={share} />
            )}
          </Words>
          <div class="controls" inert={!result.value?.recording}>
            <Transport player={player} drive={drive} solve={() => drive(() => workspace.solve())} />
          </div>
        </div>
        <Panels workspace={workspace} />
      </main>
    );
  }

  async function take(content: string | File): Promise<void> {
    const isText = typeof content === "string";
    const isLong = !isText && content.size > SOURCE_LIMIT_KB * 1000;
    const text = isText ? content : isLong ? undefined : await readText(content);
    if (text !== undefined) return workspace.edit(text.replace(/\r\n?/g, "\n"));
    const key = isLong ? "program.failure.long" : "import.unreadable";
    state.presenter.say(message(key, { limit: SOURCE_LIMIT_KB }), "conflict");
  }

  /** Python that is pasted or dropped goes into the editor, and waits there for Run. */
  function intercept(content: Received): boolean {
    if (Array.isArray(content)) return false;
    const isPython =
      typeof content === "string"
        ? /^\s*(def |class |import |for .*:|print\()/m.test(content)
        : /\.pyw?$/i.test(content.name);
    if (isPython) void take(content);
    return isPython;
  }

  return { Main, intercept };
}
