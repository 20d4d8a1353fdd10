/**
 * State that the islands of a page share, such as its outbox, belongs to the page's document. Islands start apart and
 * take only JSON, so none can hand it to another: whichever asks first has it made. The server has no document, so
 * there nothing is kept, and nothing can pass from one request to the next.
 */
export function onePerPage<T extends object>(make: () => T): () => T {
  const made = new WeakMap<Document, T>();
  return () => {
    if (!globalThis.document) return make();
    if (!made.has(document)) made.set(document, make());
    return made.get(document)!;
  };
}
