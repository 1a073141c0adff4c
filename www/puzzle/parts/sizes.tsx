// Naming a size, and asking for one.

import type { ComponentChildren, TargetedSubmitEvent, VNode } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../i18n";
import { Field, Problem } from "../../ui/controls";
import type { Shape } from "../state/genre";
import type { GenrePage } from "./page";

const LARGEST_SIDE = 256;

export function sizeInWords({ nameOfKind }: GenrePage, { width, height, kind }: Shape): string {
  return `${width}×${height}${kind && nameOfKind ? ` · ${nameOfKind(kind)}` : ""}`;
}

interface Props {
  width: number;
  height: number;
  largest?: number;
  action: string;
  onSubmit: (width: number, height: number) => void;
  /** Further choices, above the size. */
  children?: ComponentChildren;
}

export function SizeForm({
  width,
  height,
  largest = LARGEST_SIDE,
  action,
  onSubmit,
  children,
}: Props): VNode {
  const [fault, setFault] = useState("");
  const submit = (event: TargetedSubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    const inputs = [...event.currentTarget.querySelectorAll<HTMLInputElement>("[type=number]")];
    const invalid = inputs.find((input) => !input.validity.valid);
    setFault(invalid ? t(`size.bad-${invalid.name}`, { limit: largest }) : "");
    if (invalid) invalid.focus();
    else onSubmit(...(inputs.map((input) => input.valueAsNumber) as [number, number]));
  };
  return (
    <form class="stack" noValidate onSubmit={submit}>
      {children}
      <div class="row">
        {Object.entries({ width, height }).map(([name, value]) => (
          <Field key={`${name} ${value}`} label={t(`size.${name}`)}>
            <input
              type="number"
              inputMode="numeric"
              name={name}
              defaultValue={value}
              min={1}
              max={largest}
              required
            />
          </Field>
        ))}
        <span class="gap" />
        <button class="primary">{action}</button>
      </div>
      <Problem text={fault} />
    </form>
  );
}
