// Running code: the listing with its current line and its breakpoints, beside the call stack.

import { useComputed, useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../i18n";
import { copyText } from "../../platform/download";
import { oneOf } from "../../platform/route";
import { reveal } from "../../player/reveal";
import { Button, Segmented, choicesOf } from "../../ui/controls";
import type { Lab } from "../lab";
import type { Tool } from "../tool";
import "./code.css";
import { LANGUAGES, type Language, linesOf, tokensOf } from "./listing";
import { CallStack, withOpenGuesses } from "./stack";

/** While the steps rush by, only the top of the stack is drawn. */
const CALLS = { atRest: 64, inFlight: 10 };
const COPIED_MS = 2000;

interface Props {
  lab: Lab;
  language: Language;
}

/** It is drawn again only when its own line comes or goes. */
function Line({ lab, name, children }: { lab: Lab; name: string; children: VNode }): VNode {
  const { player } = lab.bench;
  const isCurrent = useComputed(() => player.glance.value.step?.codeLine === name).value;
  const isFollowed = isCurrent && player.isFollowable.value;
  const item = useRef<HTMLLIElement>(null);
  useLayoutEffect(() => {
    if (isFollowed) reveal(item.current, item.current?.parentElement);
  }, [isFollowed]);
  return (
    <li ref={item} aria-current={isCurrent ? "step" : undefined}>
      <button
        type="button"
        title={t("lab.code.break")}
        aria-pressed={lab.list("break").includes(name)}
        onClick={() => lab.set({ break: lab.toggled("break", name) })}
      >
        {children}
      </button>
    </li>
  );
}

function Listing({ lab, language }: Props): VNode {
  const { passiveLines } = lab.strategy.value;
  return (
    <ol class="listing" tabIndex={0} aria-label={t(`lab.code.${language}`)}>
      {linesOf(lab, language).map(({ text, key }, index) => {
        const indent = /^ */.exec(text)?.[0].length ?? 0;
        const tokens = language === "pseudo" ? [{ text: text.trim() }] : tokensOf(text.trim());
        const code = (
          <code style={{ "--indent": `${language === "python" ? indent / 2 : indent}ch` }}>
            {tokens.map(({ text, kind }) => (kind ? <span class={kind}>{text}</span> : text))}
          </code>
        );
        return key && !passiveLines.includes(key) ? (
          <Line key={key} lab={lab} name={key}>
            {code}
          </Line>
        ) : (
          <li key={index}>{code}</li>
        );
      })}
    </ol>
  );
}

function Copy({ lab, language }: Props): VNode {
  const label = useSignal("copy");
  const copy = async (): Promise<void> => {
    const text = linesOf(lab, language).map((line) => `${line.text}\n`);
    label.value = (await copyText(text.join(""))) ? "copied" : "not-copied";
    setTimeout(() => (label.value = "copy"), COPIED_MS);
  };
  return <Button label={t(`lab.code.${label.value}`)} look="quiet" onClick={copy} />;
}

function Calls({ lab, language }: Props): VNode {
  const { player, isTiled } = lab.bench;
  const { programs, coordinates } = lab.strategy.value;
  const hasProgram = programs !== undefined;
  const own = player.glance.value.step ? player.run.stack() : undefined;
  const most = player.isFollowable.value ? CALLS.atRest : CALLS.inFlight;
  const stack = own && !hasProgram ? withOpenGuesses(own, player.run.tree(1, most)) : own;
  const canLeave = !!stack && stack.exit.below + stack.exit.kinds.length > 0;
  return (
    <>
      <div class="row calls-title">
        <span>{t(hasProgram ? "lab.code.stack" : "lab.code.guesses")}</span>
        <Button
          label={t("lab.code.out")}
          enabled={canLeave}
          onClick={() => stack && lab.runTo(stack.exit)}
        />
      </div>
      <CallStack
        stack={stack}
        notation={{ language, isTiled: isTiled?.value, coordinates }}
        most={most}
      />
    </>
  );
}

function Panel({ lab }: { lab: Lab }): VNode {
  const hasChoice = lab.strategy.value.programs && !lab.bench.isTiled?.value;
  const language = (hasChoice && oneOf(LANGUAGES, lab.get("code"))) || "pseudo";
  return (
    <div class="running">
      <div class="row">
        {hasChoice ? (
          <Segmented
            label={t("lab.code.language")}
            choices={choicesOf("lab.code", LANGUAGES)}
            chosen={language}
            onChange={(code) => lab.set({ code: code === "pseudo" ? "" : code })}
          />
        ) : (
          <span>{t("lab.code.pseudo")}</span>
        )}
        <Copy lab={lab} language={language} />
      </div>
      <Listing key={`${language} ${lab.variant.value.strategy}`} lab={lab} language={language} />
      {!lab.strategy.value.isLocalSearch && <Calls lab={lab} language={language} />}
    </div>
  );
}

export const CODE: Tool = { name: "code", isOfStep: true, Panel };
