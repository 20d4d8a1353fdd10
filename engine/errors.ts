/** Input that the rules refuse. `message` names the cause for a person; `code` is stable, for programs. */
export class InputError extends Error {
  override name = "InputError";
  readonly code: string;

  constructor(code: string, message: string) {
    super(message);
    this.code = code;
  }
}

/** Someone's text in quotes, cut short enough to stand in a message. */
export function quote(text: string): string {
  return `"${text.length > 32 ? `${text.slice(0, 32).toWellFormed()}…` : text}"`;
}
