/**
 * Props that fill an element with ready-made HTML. Rendering costs about the same for every element, so the parts of
 * a board's page that have many and never change are written as text. Never pass it anything that a user wrote.
 */
export function markup(html: string): { dangerouslySetInnerHTML: { __html: string } } {
  return { dangerouslySetInnerHTML: { __html: html } };
}
