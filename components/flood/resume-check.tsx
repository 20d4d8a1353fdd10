import type { JSX } from "preact";

/** The key is where browser/flood/saved.ts keeps this board's game, which has a `report` once it has ended. */
const SCRIPT =
  `try{if(/"report"/.test(localStorage["color-match:game:"+location.pathname]))document.documentElement.dataset.resuming=""}catch{}`;

/**
 * For a page's head. The server cannot know that a board's game has ended, so this tells the stylesheet before the
 * first paint. The game clears the mark once it has drawn the result.
 */
export function resumeCheck(): JSX.Element {
  // deno-lint-ignore react-no-danger
  return <script dangerouslySetInnerHTML={{ __html: SCRIPT }} />;
}
