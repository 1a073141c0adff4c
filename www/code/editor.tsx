// CodeMirror, with one line lit. It lives in a shadow root, where its styles need no inline sheet,
// which the page's policy would refuse.

import { indentWithTab } from "@codemirror/commands";
import { python } from "@codemirror/lang-python";
import {
  HighlightStyle,
  bracketMatching,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { Compartment, EditorState, type Extension } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { minimalSetup } from "codemirror";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

const LOOK = [
  EditorView.theme({
    "&": { height: "100%", color: "var(--ink)" },
    "&.cm-focused": { outline: "none" },
    ".cm-scroller": { fontFamily: "var(--mono)", lineHeight: "1.45", scrollbarWidth: "thin" },
    ".cm-gutters": { background: "var(--paper)", color: "var(--faint)", border: "none" },
    ".cm-cursor": { borderColor: "var(--ink)" },
    ".cm-placeholder": { color: "var(--faint)" },
    ".cm-selectionBackground": {
      background: "color-mix(in srgb, var(--accent) 25%, transparent) !important",
    },
    ".lit": {
      background: "color-mix(in srgb, var(--lit) 70%, transparent)",
      boxShadow: "inset 3px 0 var(--ink)",
    },
    ".failed": {
      background: "color-mix(in srgb, var(--error) 16%, transparent)",
      boxShadow: "inset 3px 0 var(--error)",
    },
    ":is(.lit, .failed) *": { color: "var(--ink)" },
  }),
  syntaxHighlighting(
    HighlightStyle.define([
      { tag: tags.keyword, color: "var(--accent)", fontWeight: "600" },
      { tag: tags.string, color: "var(--good)" },
      { tag: [tags.number, tags.bool, tags.null], color: "var(--guess-1)" },
      { tag: tags.comment, color: "var(--soft)", fontStyle: "italic" },
    ]),
  ),
];

/** Left to itself, Chromium adds inline styles when text replaces a selection, against our policy. */
function replaceSelection(event: InputEvent, view: EditorView): boolean {
  // Only Chromium gives a shadow root a selection of its own.
  const selection = (view.root as Partial<Document>).getSelection?.();
  const range = selection?.rangeCount ? selection.getRangeAt(0) : undefined;
  if (event.inputType !== "insertText" || event.data === null || !range) return false;
  if (range.collapsed && !event.data.includes("\n")) return false;
  const from = view.posAtDOM(range.startContainer, range.startOffset);
  const to = view.posAtDOM(range.endContainer, range.endOffset);
  // The editor draws only the lines in view, so it knows a long selection better than the browser.
  const { main } = view.state.selection;
  if (main.from > from || main.to < to) view.dispatch({ selection: { anchor: from, head: to } });
  view.dispatch(view.state.replaceSelection(event.data), {
    userEvent: "input",
    scrollIntoView: true,
  });
  return true;
}

const changing = new Compartment();

interface Props {
  label: string;
  text: string;
  /** Counted from one. Zero is none. */
  line: number;
  hasFailed?: boolean;
  whenEmpty?: string;
  /** Without these, it is only to be read. */
  onChange?: (text: string) => void;
  onRun?: () => void;
}

function attributesOf(
  { label, line, hasFailed, whenEmpty }: Props,
  { doc }: EditorState,
): Extension {
  const lit = Decoration.line({
    class: hasFailed ? "failed" : "lit",
    attributes: { "aria-current": "step" },
  });
  const lines = line > 0 && line <= doc.lines ? [lit.range(doc.line(line).from)] : [];
  return [
    EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
    EditorView.decorations.of(Decoration.set(lines)),
    whenEmpty ? placeholder(whenEmpty) : [],
  ];
}

/** Scrolls the editor alone, so that the board stays in view on a phone. */
function reveal(view: EditorView, line: number): void {
  if (line < 1 || line > view.state.doc.lines) return;
  const [{ top, bottom }, box] = [view.lineBlockAt(view.state.doc.line(line).from), view.scrollDOM];
  if (top < box.scrollTop || bottom + 8 > box.scrollTop + box.clientHeight)
    box.scrollTop = top - box.clientHeight / 2;
}

/** Give it a key for each document, so that Undo never crosses from one to another. */
export function Editor(props: Props): VNode {
  const { label, text, line, hasFailed, whenEmpty, onChange } = props;
  const [host, view, latest] = [useRef<HTMLDivElement>(null), useRef<EditorView>(), useRef(props)];
  latest.current = props;

  useLayoutEffect(() => {
    const root = (host.current as HTMLElement).attachShadow({ mode: "open" });
    const run = (): boolean => (latest.current.onRun?.(), true);
    const editing = [
      keymap.of([{ key: "Mod-Enter", run }, indentWithTab]),
      EditorView.domEventHandlers({ beforeinput: replaceSelection }),
      [indentOnInput(), bracketMatching(), indentUnit.of("    ")],
      EditorView.updateListener.of(({ docChanged, state }) => {
        if (docChanged) queueMicrotask(() => latest.current.onChange?.(state.doc.toString()));
      }),
    ];
    const own = onChange ? editing : EditorState.readOnly.of(true);
    const extensions = [own, changing.of([]), minimalSetup, lineNumbers(), python(), LOOK];
    view.current = new EditorView({ root, parent: root, doc: text, extensions });
    return () => view.current?.destroy();
  }, []);

  useLayoutEffect(() => {
    const editor = view.current as EditorView;
    const { doc } = editor.state;
    if (doc.toString() !== text)
      editor.dispatch({ changes: { from: 0, to: doc.length, insert: text } });
  }, [text]);

  useLayoutEffect(() => {
    const editor = view.current as EditorView;
    editor.dispatch({ effects: changing.reconfigure(attributesOf(props, editor.state)) });
    reveal(editor, line);
  }, [label, line, hasFailed, whenEmpty]);

  // From outside its shadow root it does not look like a field, so the page would take these too.
  const keep = (event: Event): void => event.stopPropagation();
  // A dropped file is the page's to read, and takes the place of the code.
  const passOn = (event: DragEvent): void =>
    event.dataTransfer?.files.length ? event.preventDefault() : undefined;
  const keepText = (event: DragEvent): void =>
    void (event.dataTransfer?.files.length || keep(event));
  return (
    <div
      class={onChange ? "editor" : "editor given"}
      ref={host}
      onKeyDown={keep}
      onPaste={keep}
      onDropCapture={passOn}
      onDrop={keepText}
    />
  );
}
