import type { JSX } from "preact";

/** Calls `run` in the browser as soon as the page is read this far. It is sent as text, so it must stand alone. */
export function InlineScript<Args extends unknown[]>(
  { run, args, nonce }: { run: (...args: Args) => void; args?: Args; nonce?: string },
): JSX.Element {
  const call = `(${run})(${JSON.stringify(args ?? []).slice(1, -1).replaceAll("<", "\\u003c")})`;
  // deno-lint-ignore react-no-danger
  return <script nonce={nonce} dangerouslySetInnerHTML={{ __html: call }} />;
}
