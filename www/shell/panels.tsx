// What Watch offers under its sentence: the log, and one closer look at a time.

import { type Signal, signal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { t } from "../i18n";
import { isWide, route } from "../platform/browser";
import { Button, type ChoiceProps, Select, choicesOf } from "../ui/controls";
import { Icon } from "../ui/icon";

/** Each is titled by `panel.NAME`. A wide window always shows the one named `log`. */
export type Panels = Record<string, () => VNode> & { log: () => VNode };
export const NO_PANEL = "none";

/** The panel that is chosen, while Watch is shown without the lab. A link asks for it with `show`. */
export const shownPanel = signal<string | undefined>();

interface Props {
  panels: Panels;
  chosen: Signal<string>;
}

type ListProps = { names: string[] } & Pick<ChoiceProps<string>, "chosen" | "onChange">;

/** On a small screen, the choice of panel is one control: the browser's list, behind a small face. */
export function PanelList({ names, ...choice }: ListProps): VNode {
  const label = t("panel.choose");
  return (
    <div class="switch panel-list">
      <Icon name="panel" />
      <span aria-hidden="true">{label}</span>
      <Select label={label} choices={choicesOf("panel", [NO_PANEL, ...names])} {...choice} />
    </div>
  );
}

export function PanelChoice({ panels, chosen }: Props): VNode {
  const choose = (name: string): string => (chosen.value = name);
  return <PanelList names={Object.keys(panels)} chosen={chosen.value} onChange={choose} />;
}

export function PanelArea({ panels, chosen }: Props): VNode {
  useLayoutEffect(() => {
    const asked = route.value.query.get("show") ?? "";
    if (asked === NO_PANEL || Object.hasOwn(panels, asked)) chosen.value = asked;
  }, [route.value]);
  useLayoutEffect(() => {
    shownPanel.value = chosen.value;
    return () => (shownPanel.value = undefined);
  }, [chosen.value]);
  const name = isWide.value && chosen.value === "log" ? NO_PANEL : chosen.value;
  const [Panel, Log] = [panels[name], panels.log];
  const toggle = (other: string) => (): string =>
    (chosen.value = other === name ? NO_PANEL : other);
  return (
    <>
      {isWide.value && <Log />}
      {Panel && (
        <section class="panel" key={name} aria-label={t(`panel.${name}`)}>
          <Panel />
        </section>
      )}
      {isWide.value && (
        <div class="tabs">
          {Object.keys(panels)
            .filter((other) => other !== "log")
            .map((other) => (
              <Button
                key={other}
                label={t(`panel.${other}`)}
                look="quiet"
                pressed={other === name}
                onClick={toggle(other)}
              />
            ))}
        </div>
      )}
    </>
  );
}
