import type { JSX } from "preact";

/** Calls `run` in the browser as soon as the page is read this far. It is sent as text, so it must stand alone. */
export function InlineScript<Args extends unknown[]>(
  { run, args }: { run: (...args: Args) => void; args?: Args },
): JSX.Element {
  const call = `(${run})(...${JSON.stringify(args ?? []).replaceAll("<", "\\u003c")})`;
  // deno-lint-ignore react-no-danger
  return <script dangerouslySetInnerHTML={{ __html: call }} />;
}
