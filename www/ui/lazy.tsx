// A component whose script is fetched when it is first shown.

import type { FunctionComponent, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { fetched } from "../platform/notices";

interface Props<Inner> {
  load: () => Promise<FunctionComponent<Inner>>;
  props: Inner;
}

export function Lazy<Inner extends object>({ load, props }: Props<Inner>): VNode | null {
  const [loaded, setLoaded] = useState<{ Component: FunctionComponent<Inner> }>();
  useEffect(
    () => void fetched("failed.part", load).then((Component) => setLoaded({ Component })),
    [load],
  );
  return loaded ? <loaded.Component {...props} /> : null;
}
