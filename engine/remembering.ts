/**
 * `make`, which must be pure, with its latest `count` results remembered. It is handed them, since one result can be
 * a short step from another.
 */
export function remembering<T>(
  count: number,
  make: (key: string, known: ReadonlyMap<string, T>) => T,
): (key: string) => T {
  const known = new Map<string, T>();
  return (key) => {
    if (!known.has(key)) known.set(key, make(key, known));
    if (known.size > count) known.delete(known.keys().next().value!);
    return known.get(key)!;
  };
}
