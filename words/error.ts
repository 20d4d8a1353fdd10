/** An error's cause in the reader's language. docs/languages.md says how to add one. */
import { catalog, say } from "./say.ts";

/** An `InputError` or an `HttpError`. */
export interface Refusal {
  code: string;
  /** In English. */
  message?: string;
  facts?: { reason: string; cause?: Refusal["facts"] };
}

type Group = Record<string, string | ((values: never) => string)>;

/** Gives what the engine's `quote` has wrapped the reader's own quotation marks. */
export function requoted(text: string): string {
  return /^".*"$/.test(text) ? say.errors.quoted({ text: text.slice(1, -1) }) : text;
}

/** Looks for the error's reason in `groups`. The caller names them, so that a page loads only those that it can meet. */
export function sayError({ code, facts, message: english }: Refusal, ...groups: Group[]): string {
  const message = facts && groups.map((group) => group[facts.reason]).find(Boolean);
  if (!message) return catalog().language === "en" && english || say.errors.general({ code });
  if (typeof message === "string") return message;
  const values = Object.entries(facts).map((
    [name, fact],
  ) => [name, typeof fact === "string" ? requoted(fact) : fact]);
  return message(
    { ...Object.fromEntries(values), cause: sayError({ code, facts: facts.cause }, ...groups) } as never,
  );
}
