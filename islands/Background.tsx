import { useEffect } from "preact/hooks";
import { startBackground } from "../browser/site/background.ts";

/** Does the background work on a page that has no game. With `reload`, a page is drawn again once it is outdated. */
export default function Background({ reload }: { reload?: boolean }): null {
  useEffect(() => {
    startBackground().then((delivered) => reload && delivered > 0 && location.reload());
    // Back can bring the page out of the browser's memory, as it was before the games played since.
    if (reload) addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
  }, []);
  return null;
}
