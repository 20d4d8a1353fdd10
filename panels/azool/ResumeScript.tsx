import type { JSX } from "preact";
import { keyOf } from "../../browser/azool/saved.ts";
import type { Setup } from "../../engine/azool/setup.ts";

/**
 * The server can only draw the opening deal. On a device that has played on from there, this hides it before the
 * first paint, and `LocalGame` shows the saved game in its place.
 */
export function ResumeScript({ setup }: { setup: Setup }): JSX.Element {
  // The key is safe in a script: seats and seeds hold only letters, digits and hyphens.
  const saved = `Object.keys(localStorage).some(key=>key.endsWith(${JSON.stringify(keyOf(setup))}))`;
  const script = `try{document.documentElement.toggleAttribute("data-resuming",${saved})}catch{}`;
  // deno-lint-ignore react-no-danger
  return <script dangerouslySetInnerHTML={{ __html: script }} />;
}
