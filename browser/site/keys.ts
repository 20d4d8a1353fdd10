/** Shortcut keys on any keyboard layout. */

/**
 * The shortcut that a key press stands for: a digit, a lower-case letter, or a name such as "escape". A digit goes by
 * its place, since some layouts put signs on that row. A letter goes by what it types, and by its place only where
 * the layout has no Latin letters.
 */
export function shortcutOf({ key, code }: Pick<KeyboardEvent, "key" | "code">): string {
  // Autofill sends events that have no key.
  if (!key) return "";
  if (/^[a-z0-9]$/i.test(key)) return key.toLowerCase();
  if (code.startsWith("Digit")) return code.slice(-1);
  const otherScript = /^(?!\p{Script=Latin})[\p{L}\p{M}]/u.test(key) || key === "Process";
  return (otherScript && code.startsWith("Key") ? code.slice(-1) : key).toLowerCase();
}
