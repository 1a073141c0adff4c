// The bar at the top: the views, the modes, what opens and saves boards, and the settings.

import type { VNode } from "preact";
import { LANGUAGES, language, t, topic } from "../i18n";
import { LEARN, taughtAt } from "../learn/view";
import { needsMenu, settings } from "../platform/browser";
import { parseRoute } from "../platform/route";
import { action } from "../player/sentence";
import { learnHash } from "../puzzle/state/course";
import type { Mode, View } from "../shell/view";
import { TODAY } from "../today/state";
import { Button, Buttons, Segmented, choicesOf } from "../ui/controls";
import { Icon } from "../ui/icon";
import { Menu, openDialog } from "../ui/overlays";
import { loadChosenLanguage } from "./language";
import "./masthead.css";
import { Shortcuts } from "./shortcuts";
import { VIEW_NAMES, genreNamed, madeViews } from "./views";

const THEMES = ["auto", "light", "dark"];

/** A link leads back to where its view was left. Learn's keeps to the genre that is shown. */
function hrefOf(name: string, current: string): string {
  const left = name !== current && madeViews.value[name]?.address.value;
  const genre = genreNamed(current === LEARN ? topic.value : current);
  if (name !== LEARN || !genre?.graded?.course) return left ? left.hash : `#/${name}`;
  const isOfGenre = left && taughtAt(parseRoute(left)).genre === genre;
  return isOfGenre ? left.hash : learnHash(genre, LEARN);
}

function Views({ current }: { current: string }): VNode {
  return (
    <nav>
      {VIEW_NAMES.map((name) => (
        <a
          key={name}
          href={hrefOf(name, current)}
          aria-current={name === current ? "page" : undefined}
          onClick={(event) => name === current && name !== LEARN && event.preventDefault()}
        >
          {t(`view.${name}`)}
        </a>
      ))}
    </nav>
  );
}

function TodayLink({ current }: { current: string }): VNode {
  return (
    <a class="to-today" href={`#/${TODAY}`} aria-current={current === TODAY ? "page" : undefined}>
      <Icon name="calendar" />
      <span>{t(`view.${TODAY}`)}</span>
    </a>
  );
}

function Name(): VNode {
  return (
    <h1>
      <a href="#/">
        <img src="icon.svg" alt="" width={26} height={26} />
        <span>Gridtrace</span>
      </a>
    </h1>
  );
}

function Modes({ offered, current, choose }: NonNullable<View["modes"]>): VNode {
  return (
    <div class="modes" role="group" aria-label={t("mode.title")}>
      {offered.map((mode) => (
        <Button
          key={mode}
          label={t(`mode.${mode}`)}
          pressed={mode === current.value}
          onClick={() => choose(mode)}
        />
      ))}
    </div>
  );
}

function Preferences(): VNode {
  const chooseLanguage = (choice: string): void => {
    settings.set("language", choice);
    void loadChosenLanguage();
  };
  return (
    <>
      <Segmented
        label={t("app.language")}
        choices={Object.entries(LANGUAGES).map(([value, label]) => ({ value, label }))}
        chosen={language.value}
        onChange={chooseLanguage}
      />
      <Segmented
        label={t("app.theme")}
        choices={choicesOf("app.theme", THEMES)}
        chosen={settings.theme.value}
        onChange={(theme) => settings.set("theme", theme)}
      />
      <Button label={t("app.shortcuts")} look="item" onClick={() => openDialog(<Shortcuts />)} />
    </>
  );
}

export function Masthead({ name, view }: { name: string; view?: View }): VNode {
  const { modes, commands = [] } = view ?? {};
  // A narrow bar has room for three modes, so Create and My code take turns in the menu.
  const spare = modes?.current.value === "code" ? "create" : "code";
  const [inBar, inMenu] = [false, true].map((isAside) =>
    (modes?.offered ?? []).filter((mode) => (needsMenu.value && mode === spare) === isAside),
  ) as [Mode[], Mode[]];
  if (needsMenu.value)
    return (
      <header class="masthead narrow">
        <TodayLink current={name} />
        {modes ? <Modes {...modes} offered={inBar} /> : <Name />}
        {modes && <h1 class="unseen">Gridtrace</h1>}
        <div class="row">
          <Menu label={t("app.menu")} icon="menu" look="tool">
            <Views current={name} />
            {modes && (
              <Button label={t("front.home")} look="item" onClick={() => (location.hash = "#/")} />
            )}
            <Buttons
              actions={inMenu.map((mode) => action(`mode.${mode}`, () => modes?.choose(mode)))}
              look="item"
            />
            <Buttons actions={commands} look="item" />
            <hr />
            <Preferences />
          </Menu>
        </div>
      </header>
    );
  return (
    <header class="masthead">
      <div class="row">
        <Name />
        <Views current={name} />
      </div>
      {modes ? <Modes {...modes} offered={inBar} /> : <span />}
      <div class="row">
        <TodayLink current={name} />
        <Buttons actions={commands} look="quiet" />
        <Menu label={t("app.settings")} icon="settings" look="bare">
          <Preferences />
        </Menu>
      </div>
    </header>
  );
}
