import type { ComponentType, FunctionComponent } from "preact";
import { useEffect, useState } from "preact/hooks";
import { withWords } from "../../browser/site/on-demand.ts";
import { say } from "../../words/say.ts";

/** A component whose script is fetched when it is first shown. Until then, an empty `data-loading` holds its place. */
export function lazy<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): FunctionComponent<Props> {
  let Loaded: ComponentType<Props> | undefined;
  return function Lazy(props) {
    const [state, setState] = useState<"loading" | "loaded" | "failed">("loading");
    useEffect(() => {
      withWords(load()).then((component) => {
        Loaded = component;
        setState("loaded");
      }, () => setState("failed"));
    }, []);
    if (Loaded) return <Loaded {...props} />;
    if (state === "loading") return <div data-loading />;
    return <p class="text-sm text-muted" role="status">{say.site.partFailed}</p>;
  };
}
