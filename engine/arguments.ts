/**
 * What the package asks of its callers' arguments, since plain JavaScript has no types to catch a slip. It looks
 * only at an argument's shape: the rules themselves refuse a bad color or an illegal move.
 */
import { InputError, quote } from "./errors.ts";

export interface Expected {
  /** Ends the sentence "The argument must be ...". */
  readonly what: string;
  fits(value: unknown): boolean;
}

export function ofType(type: "string" | "number" | "function", what = `a ${type}`): Expected {
  // deno-lint-ignore valid-typeof
  return { what, fits: (value) => typeof value === type };
}

export function oneOf(values: readonly unknown[]): Expected {
  return { what: `one of ${values.join(", ")}`, fits: (value) => values.includes(value) };
}

export function withFields(what: string, ...fields: string[]): Expected {
  return {
    what,
    fits: (value) => typeof value === "object" && value !== null && fields.every((field) => field in value),
  };
}

export function optional({ what, fits }: Expected): Expected {
  return { what, fits: (value) => value === undefined || fits(value) };
}

function describe(value: unknown): string {
  if (typeof value === "string") return quote(value);
  if (typeof value === "function") return "a function";
  if (typeof value !== "object" || value === null) return String(value);
  if (Array.isArray(value) || ArrayBuffer.isView(value)) return "a list";
  return `{${Object.keys(value).slice(0, 8).join(", ")}}`;
}

/** `run`, but it first throws an `InputError` that names any argument that is not as `expected`, which is in order. */
export function checked<Args extends unknown[], Out>(
  run: (...args: Args) => Out,
  expected: Record<string, Expected>,
): (...args: Args) => Out {
  const rules = Object.entries(expected);
  return (...args) => {
    for (const [i, [name, { what, fits }]] of rules.entries()) {
      if (fits(args[i])) continue;
      throw new InputError(
        "bad_argument",
        `The argument "${name}" must be ${what}, not ${describe(args[i])}.`,
      );
    }
    return run(...args);
  };
}
