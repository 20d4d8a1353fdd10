/** Input that the rules refuse. `message` names the cause for a person; `code` is stable, for programs. */
export class InputError extends Error {
  override name = "InputError";
  readonly code: string;

  constructor(code: string, message: string) {
    super(message);
    this.code = code;
  }
}

/** Spells out the characters that would drive a terminal, break a line or reorder the text around them. */
export function printable(text: string): string {
  return text.replace(
    /[\p{Cc}\p{Bidi_Control}\u2028\u2029]/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/** Someone's text in quotes, cut short enough to stand in a message. */
export function quote(text: string): string {
  return `"${printable(text.length > 32 ? `${text.slice(0, 32).toWellFormed()}…` : text)}"`;
}

/** Returns a file's `text`. Workbooks, pictures and archives are full of NUL characters, which no text has. */
export function checkIsText(text: string): string {
  if (!text.includes("\0")) return text;
  throw new InputError("not_text", "This file is not text. Save it as plain text or CSV, in UTF-8.");
}
