// The part of the classroom that a view holds from the start: the ways to fetch the rest.

import type { FunctionComponent, VNode } from "preact";
import { needWords } from "../i18n";
import { Lazy } from "../ui/lazy";
import type { Exhibit } from "./exhibit";

async function loadExports(): Promise<FunctionComponent<Exhibit>> {
  const [{ ClassExports }] = await Promise.all([import("./exports"), needWords("classroom")]);
  return ClassExports;
}

export function ForClass(exhibit: Exhibit): VNode {
  return <Lazy load={loadExports} props={exhibit} />;
}
