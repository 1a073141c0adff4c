// Buttons and form fields.

import type { ComponentChildren, VNode } from "preact";
import { useId } from "preact/hooks";
import { say, t } from "../i18n";
import type { Action } from "../i18n/message";
import { settings } from "../platform/browser";
import type { Switch } from "../platform/settings";
import { Icon, type IconName } from "./icon";

export interface ButtonProps {
  label: string;
  onClick?: () => unknown;
  icon?: IconName;
  /** `bare` shows the icon alone, `tool` puts it over the word, and `item` belongs in a menu. */
  look?: "primary" | "quiet" | "bare" | "tool" | "tool primary" | "item" | "switch";
  /** Unlike `disabled`, this lets a button keep the focus when its last use turns it off. */
  enabled?: boolean;
  pressed?: boolean;
  /** Quick presses each count. On any other button a double tap is one press. */
  repeats?: boolean;
  /** The id of the menu that it opens. */
  opens?: string;
}

export function Button(props: ButtonProps): VNode {
  const { label, onClick, icon, look, enabled = true, pressed, repeats, opens } = props;
  return (
    <button
      type="button"
      class={look}
      title={look === "bare" ? label : undefined}
      aria-disabled={enabled ? undefined : true}
      aria-pressed={pressed}
      aria-haspopup={opens ? true : undefined}
      data-repeats={repeats || undefined}
      popovertarget={opens}
      onClick={() => enabled && onClick?.()}
    >
      {icon && <Icon name={icon} />}
      <span>{label}</span>
    </button>
  );
}

/** An icon that goes one step, and may be pressed again and again. */
export const StepButton = (props: ButtonProps): VNode => <Button {...props} repeats look="bare" />;

export function Buttons({
  actions,
  look,
}: { actions: Action[] } & Pick<ButtonProps, "look">): VNode {
  return (
    <>
      {actions.map(({ label, run }, index) => (
        <Button key={index} label={say(label)} look={look} onClick={run} />
      ))}
    </>
  );
}

interface CheckboxProps {
  label: string;
  checked: boolean;
  onChange: (checked: boolean) => void;
}

export function Checkbox({ label, checked, onChange }: CheckboxProps): VNode {
  return (
    <label class="check">
      <input
        type="checkbox"
        checked={checked}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      {label}
    </label>
  );
}

/** The checkbox of a setting, whose words are at `setting.NAME`. */
export function SettingSwitch({ name }: { name: Switch }): VNode {
  const set = (on: boolean): void => settings.set(name, on);
  return <Checkbox label={t(`setting.${name}`)} checked={settings[name].value} onChange={set} />;
}

export interface ChoiceProps<Value> {
  label: string;
  choices: { value: Value; label: string; icon?: IconName }[];
  chosen: string;
  onChange: (value: Value) => void;
}

/** A row of choices, one of which is on. */
export function Segmented<Value extends string>(props: ChoiceProps<Value>): VNode {
  const { label, choices, chosen, onChange } = props;
  const name = useId();
  return (
    <div class="segmented" role="radiogroup" aria-label={label}>
      {choices.map(({ value, label, icon }) => (
        <label key={value} class={icon && "tool"}>
          <input
            type="radio"
            name={name}
            checked={value === chosen}
            onChange={() => onChange(value)}
          />
          {icon && <Icon name={icon} />}
          <span>{label}</span>
        </label>
      ))}
    </div>
  );
}

export function Select<Value extends string>(props: ChoiceProps<Value>): VNode {
  const { label, choices, chosen, onChange } = props;
  return (
    <select
      aria-label={label}
      title={label}
      value={chosen}
      onChange={(event) => onChange(event.currentTarget.value as Value)}
    >
      {choices.map(({ value, label }) => (
        <option key={value} value={value}>
          {label}
        </option>
      ))}
    </select>
  );
}

/** Choices whose words are at `PREFIX.VALUE`. */
export function choicesOf<Value extends string>(
  prefix: string,
  values: readonly Value[],
): ChoiceProps<Value>["choices"] {
  return values.map((value) => ({ value, label: t(`${prefix}.${value}`) }));
}

export function Field({ label, children }: { label: string; children: ComponentChildren }): VNode {
  return (
    <label class="field">
      <span>{label}</span>
      {children}
    </label>
  );
}

/** A message that stands beside an input. It takes no room while it is empty. */
export function Problem({ text }: { text: string }): VNode {
  return (
    <p class="problem" role="alert">
      {text}
    </p>
  );
}

interface FileButtonProps {
  label: string;
  onFile: (file: File) => unknown;
  /** Takes a photograph instead of choosing a file. */
  usesCamera?: boolean;
}

export function FileButton({ label, onFile, usesCamera }: FileButtonProps): VNode {
  const id = useId();
  const take = ({ currentTarget: picker }: { currentTarget: HTMLInputElement }): void => {
    const file = picker.files?.[0];
    if (file) onFile(file);
    picker.value = "";
  };
  return (
    <>
      <Button label={label} onClick={() => document.getElementById(id)?.click()} />
      <input
        id={id}
        type="file"
        hidden
        onChange={take}
        {...(usesCamera && { accept: "image/*", capture: "environment" })}
      />
    </>
  );
}
