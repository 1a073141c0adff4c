// A card on the Learn home that leads somewhere.

import type { ComponentChildren, VNode } from "preact";

interface Props {
  href: string;
  title: string;
  about: string;
  /** A small picture. */
  children?: ComponentChildren;
}

export function Tile({ href, title, about, children }: Props): VNode {
  return (
    <a class="card tile" href={href}>
      {children}
      <span>
        <b>{title}</b>
        <span class="note">{about}</span>
      </span>
    </a>
  );
}
