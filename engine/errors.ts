/** What a screen needs to name an error's cause in any language: the key of a message, and its arguments. */
export interface Facts {
  reason: string;
  /** For a message that only says where the fault is. */
  cause?: Facts;
  [argument: string]: string | number | Facts | undefined;
}

/**
 * Input that the rules refuse. `code` is stable, for programs, and `message` names the cause in English. One that a
 * player can meet has `facts` too.
 */
export class InputError extends Error {
  override name = "InputError";
  readonly code: string;
  readonly facts?: Facts;

  constructor(code: string, message: string, facts?: Facts) {
    super(message);
    this.code = code;
    this.facts = facts;
  }
}

/** `error`, as found on a line of a text. Lines count from 1. */
export function onLine(line: number, { code, message, facts }: InputError): InputError {
  return new InputError(code, `Line ${line}: ${message}`, { reason: "onLine", line, cause: facts });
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
  throw new InputError("not_text", "This file is not text. Save it as plain text or CSV, in UTF-8.", {
    reason: "notText",
  });
}

/** What `read` returns, or the `InputError` that it throws. */
export function attempt<T>(read: () => T): T | InputError {
  try {
    return read();
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}
