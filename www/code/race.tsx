// A right program beside our strategies: their steps to the first solution, counted and raced.

import { signal, useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { viewportOf } from "../canvas/camera";
import { Canvas } from "../canvas/canvas";
import { Heat } from "../classroom/race/heat";
import "../classroom/race/race.css";
import { formatNumber, say, t } from "../i18n";
import { type Message, message } from "../i18n/message";
import { FAR } from "../player/player";
import { type Sentence, action, sentence } from "../player/sentence";
import type { Scene } from "../puzzle/state/scene";
import { type Effort, Run } from "../wasm/gridtrace";
import type { Workspace } from "./workspace";

type Count = Pick<Effort, "steps" | "guesses"> & { isSolved: boolean };

const rivalsOf = ({ genre }: Workspace): string[] => genre.takesPrograms?.rivals ?? [];

const namesOf = (workspace: Workspace): Message[] => [
  message("program.yours"),
  ...rivalsOf(workspace).map((name) => message(`strategy.${workspace.state.genre.name}.${name}`)),
];

export class Race {
  readonly #heat = signal<Heat<Scene>>();

  constructor(private readonly workspace: Workspace) {}

  readonly start = (): void => {
    const { workspace } = this;
    const { state, position, board, player } = workspace;
    const rivals = rivalsOf(workspace).map(
      (strategy) => new Run(state.genre.name, position.value, { strategy }),
    );
    const heat = new Heat([workspace.replay(), ...rivals], (run, { step }) => ({
      board: board.peek(),
      solver: run.board(),
      spotlight: step ?? undefined,
    }));
    [this.#heat.value, workspace.isRacing.value] = [heat, true];
    player.load(() => heat as unknown as Run);
    player.play();
  };

  get sentence(): Sentence {
    const names = namesOf(this.workspace);
    const finished = (this.#heat.value?.standings.value ?? [])
      .map(({ result, moment }, lane) => ({
        result,
        steps: moment.position,
        name: names[lane] ?? "",
      }))
      .filter(({ result }) => result)
      .sort((a, b) => a.steps - b.steps)
      .map(({ result, ...args }) =>
        message(result === "solved" ? "race.solved" : "program.race.ended", args),
      );
    const running = message("race.running", { step: this.workspace.player.moment.value.position });
    const leave = action("program.race.leave", () => this.workspace.leaveRace());
    return sentence(finished.length > 0 ? finished : running, "plain", leave);
  }

  readonly Lanes = (): VNode => (
    <div class="lanes">
      {namesOf(this.workspace).map((name, lane) => {
        const standing = this.#heat.value?.standings.value[lane];
        return (
          <section class="lane" key={lane} aria-label={say(name)} data-result={standing?.result}>
            <b>{say(name)}</b>
            <div class="board">
              <Canvas
                role="img"
                aria-label={t("race.board", { name })}
                paint={(blank) => {
                  const scene = standing?.picture;
                  if (scene)
                    this.workspace.state.genre.paint(
                      { ...blank, ...viewportOf(scene.board, blank) },
                      scene,
                    );
                }}
              />
            </div>
            <p class="note">{t("program.race.steps", { steps: standing?.moment.position ?? 0 })}</p>
          </section>
        );
      })}
    </div>
  );
}

function ownCount(workspace: Workspace): Count {
  const run = workspace.replay();
  run.travel(FAR, "solution", Infinity);
  const { position, guesses, solutions } = run.moment();
  run.free();
  return { steps: position, guesses, isSolved: solutions > 0 };
}

export function Comparison({ workspace }: { workspace: Workspace }): VNode {
  const { state, position, result } = workspace;
  const counts = useSignal<Count[]>([]);
  useEffect(() => {
    const [leaving, engine] = [new AbortController(), state.services.worker("engine")];
    const measure = async (): Promise<void> => {
      counts.value = [ownCount(workspace)];
      for (const strategy of rivalsOf(workspace)) {
        const effort = await engine.run(
          "measure",
          [state.genre.name, position.value, { strategy }],
          leaving,
        );
        counts.value = [...counts.value, { ...effort, isSolved: effort.outcome === "solved" }];
      }
    };
    measure().catch(() => {});
    return () => (leaving.abort(), engine.end());
  }, [result.value]);
  const cell = (count: Count | undefined, field: "steps" | "guesses"): string =>
    count ? `${count.isSolved ? "" : "> "}${formatNumber(count[field])}` : "…";
  return (
    <table class="comparison-of-steps">
      <thead>
        <tr>
          <th>{t("program.compare")}</th>
          <th>{t("race.steps")}</th>
          <th>{t("race.guesses")}</th>
        </tr>
      </thead>
      <tbody>
        {namesOf(workspace).map((name, lane) => (
          <tr key={lane}>
            <th scope="row">{say(name)}</th>
            <td>{cell(counts.value[lane], "steps")}</td>
            <td>{cell(counts.value[lane], "guesses")}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
