/**
 * The content security policy of every page, in the form that `useCSP` takes. Fresh adds the nonce of its own
 * script. Styles may be inline, since boards and charts are sized by `style` attributes; scripts need the nonce.
 */
export function contentPolicy(): Record<string, string[]> {
  return {
    defaultSrc: ["'self'"],
    scriptSrc: ["'self'"],
    styleSrc: ["'self'", "'unsafe-inline'"],
    objectSrc: ["'none'"],
    baseUri: ["'none'"],
    formAction: ["'self'"],
    frameAncestors: ["'none'"],
  };
}
