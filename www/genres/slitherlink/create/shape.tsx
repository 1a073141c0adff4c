// The board's size and orientation.

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { reasonOf } from "../../../engine/refusal";
import { say, t } from "../../../i18n";
import { move } from "../../../puzzle/commands/moves";
import type { PartProps } from "../../../puzzle/parts/page";
import { SizeForm } from "../../../puzzle/parts/sizes";
import { Button, Problem, StepButton } from "../../../ui/controls";
import { type Game, grow as growBy, mirror, rotate } from "../../../wasm/gridtrace";

const SIDES = ["top", "right", "bottom", "left"] as const;

export function Shape({ state }: PartProps): VNode {
  const [fault, setFault] = useState("");
  const { rows, cols } = state.session.board.value;
  const reshape = (change: (game: Game) => void): void => {
    try {
      move(state, change);
      setFault("");
    } catch (error) {
      setFault(say(reasonOf(error)));
    }
  };
  const grow = (side: string, by: number) => (): void => {
    const on = (other: string): number => (other === side ? by : 0);
    reshape((game) => growBy(game, on("top"), on("right"), on("bottom"), on("left")));
  };
  return (
    <>
      <SizeForm
        width={cols}
        height={rows}
        action={t("size.resize")}
        onSubmit={(width, height) =>
          reshape((game) => growBy(game, 0, width - cols, height - rows, 0))
        }
      />
      <div class="steppers">
        {SIDES.map((side) => {
          const name = t(`size.${side}`);
          return (
            <div class="row" key={side}>
              <span>{name}</span>
              <StepButton
                label={t("size.shrink", { side: name })}
                icon="minus"
                onClick={grow(side, -1)}
              />
              <StepButton
                label={t("size.grow", { side: name })}
                icon="plus"
                onClick={grow(side, 1)}
              />
            </div>
          );
        })}
      </div>
      <Problem text={fault} />
      <div class="row">
        <Button label={t("size.rotate")} icon="rotate" repeats onClick={() => reshape(rotate)} />
        <Button label={t("size.mirror")} icon="mirror" onClick={() => reshape(mirror)} />
      </div>
    </>
  );
}
