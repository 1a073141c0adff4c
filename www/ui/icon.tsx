// Line drawings on a 24 by 24 grid. A leading "!" fills the shape.

import type { VNode } from "preact";

const PATHS = {
  play: "!M8 5.5v13l10.5-6.5z",
  pause: "!M7.5 6h2v12h-2zM14.5 6h2v12h-2z",
  step: "M9.5 6l6 6-6 6",
  back: "M14.5 6l-6 6 6 6",
  restart: "M6.5 6v12M17 6l-6 6 6 6",
  solve: "M17.5 6v12M7 6l6 6-6 6",
  undo: "M9 5L4.5 9.5 9 14M5 9.5h9a5 5 0 010 10h-3",
  redo: "M15 5l4.5 4.5L15 14M19 9.5h-9a5 5 0 000 10h3",
  hint: "M9.5 20.5h5M9 17c0-3-3-3.5-3-7.5a6 6 0 0112 0c0 4-3 4.5-3 7.5z",
  unfold: "M4 6h16M9 12h11M9 18h11M4.5 12h.01M4.5 18h.01",
  fold: "M4 6h16M7 17l5-5 5 5",
  plus: "M12 5.5v13M5.5 12h13",
  minus: "M5.5 12h13",
  fit: "M9 4.5H4.5V9M15 4.5h4.5V9M9 19.5H4.5V15M15 19.5h4.5V15",
  more: "!M5 12h.5v.5H5zM11.75 12h.5v.5h-.5zM18.5 12h.5v.5h-.5z",
  loop: "M4.5 4.5h8v7h7v8h-15z",
  export: "M12 15V4.5M8 8.5l4-4 4 4M5.5 13v6.5h13V13",
  close: "M6.5 6.5l11 11M17.5 6.5l-11 11",
  check: "M5 12.5l4.5 4.5L19 7.5",
  settings:
    "M4 7.5h8M18 7.5h2M4 16.5h2M12 16.5h8M12.5 7.5a2.5 2.5 0 105 0 2.5 2.5 0 10-5 0M6.5 16.5a2.5 2.5 0 105 0 2.5 2.5 0 10-5 0",
  menu: "M4.5 7h15M4.5 12h15M4.5 17h15",
  pan: "M12 3.5v17M3.5 12h17M9.5 6L12 3.5 14.5 6M9.5 18l2.5 2.5 2.5-2.5M6 9.5L3.5 12 6 14.5M18 9.5l2.5 2.5-2.5 2.5",
  book: "M12 7c-2-1.5-5-1.8-8-1.3v12c3-.5 6-.2 8 1.3 2-1.5 5-1.8 8-1.3v-12c-3-.5-6-.2-8 1.3zM12 7v12",
  calendar: "M4.5 6h15v13.5h-15zM4.5 10h15M8.5 4v3.5M15.5 4v3.5M8 13.5h2v2H8z",
  flame:
    "M12.5 3c.5 4.5 6.5 6 6.5 11.5a7 6.5 0 01-14 0c0-2 .7-3.7 2-5.2.5 1.4 1.3 2.2 2.3 2.7C9 8.5 10 5.2 12.5 3zM12 21c-3-1-3-4 0-6.5 3 2.5 3 5.5 0 6.5z",
  panel: "M4.5 5h15v14h-15zM4.5 11.5h15M8 15.25h8",
  lab: "M9 4h6M10 4v6l-5 8.2a1.2 1.2 0 001 1.8h12a1.2 1.2 0 001-1.8L14 10V4M7.3 14.5h9.4",
  erase: "M9 6h11v12H9l-5.5-6zM12 9.5l5 5M17 9.5l-5 5",
  rotate: "M19.5 4.5V9H15M19 9a7.5 7.5 0 10.4 4.5",
  mirror: "M12 3.5v17M8.5 7.5l-5 9h5zM15.5 7.5l5 9h-5z",
  line: "!M6 12h12M3.5 12a1.5 1.5 0 103 0 1.5 1.5 0 10-3 0M17.5 12a1.5 1.5 0 103 0 1.5 1.5 0 10-3 0",
  cross: "M8 8l8 8M16 8l-8 8",
  shade: "M6 6h12v12H6zM6 12l6-6M6 18L18 6M12 18l6-6",
  queen: "!M7 16L5 8.5l4.2 3.3L12 6l2.8 5.8L19 8.5 17 16zM7 19.5h10",
  star: "!M12 4.5l2.2 5 5.3.5-4 3.6 1.2 5.3-4.7-2.8-4.7 2.8 1.2-5.3-4-3.6 5.3-.5z",
  blocked: "M5.5 5.5h13v13h-13zM5.5 5.5l13 13M18.5 5.5l-13 13",
  deduce: "M4.5 12h14M13.5 6.5L19 12l-5.5 5.5",
  guess: "M8.5 9a3.5 3.5 0 115.3 3c-1.1.7-1.8 1.3-1.8 2.5M12 18.4v.2",
  conflict: "M12 6v7.5M12 17.8v.2",
  retract: "M19.5 12h-14M10.5 6.5L5 12l5.5 5.5",
};
export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): VNode {
  const path = PATHS[name];
  return (
    <svg
      class={path.startsWith("!") ? "icon filled" : "icon"}
      viewBox="0 0 24 24"
      aria-hidden="true"
    >
      <path d={path.replace("!", "")} />
    </svg>
  );
}
