import { assertEquals } from "@std/assert";

/** `value` with only the fields that `model` has. Arrays keep their length. */
function like(model: unknown, value: unknown): unknown {
  if (Array.isArray(model) && Array.isArray(value)) return value.map((item, i) => like(model[i], item));
  if (typeof model !== "object" || model === null || typeof value !== "object" || value === null) {
    return value;
  }
  return Object.fromEntries(
    Object.entries(model).map(([key, part]) => [key, like(part, Object(value)[key])]),
  );
}

/** Asserts that an answer has everything in `expected`. It may have gained other fields, at any depth. */
export function assertHolds(answer: unknown, expected: unknown, message?: string): void {
  assertEquals(like(expected, answer), expected, message);
}
