/** Hands text to the player, by the device's share sheet or the clipboard. */

/** What happened. After "failed" the caller should show the text, for copying by hand. */
export type Handover = "shared" | "copied" | "failed";

export async function copy(text: string): Promise<Handover> {
  try {
    await navigator.clipboard.writeText(text);
    return "copied";
  } catch {
    // Pages on plain http have no clipboard, and a browser may refuse it.
    return "failed";
  }
}

/** The message as one piece of text. */
export function messageText({ text, url }: ShareData): string {
  return [text, url].filter(Boolean).join("\n");
}

export async function share(message: ShareData): Promise<Handover> {
  try {
    await navigator.share(message);
    return "shared";
  } catch {
    // A desktop's sheet often has no way to copy, so one that is dismissed is no reason to do nothing.
    return copy(messageText(message));
  }
}
