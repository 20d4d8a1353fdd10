/** The part of `@std/assert` that the tests use, over Node's own assertions, since JSR is not a dependency. */
import node from "node:assert/strict";

type ErrorClass<E extends Error> = abstract new (...args: never[]) => E;

export function assert(value: unknown, message = "Expected a truthy value"): asserts value {
  node.ok(value, message);
}

export function assertEquals<T>(actual: T, expected: T, message?: string): void {
  if (message === undefined) node.deepEqual(actual, expected);
  else {node.deepEqual(
      actual,
      expected,
      `${message}: ${Deno.inspect(actual)} is not ${Deno.inspect(expected)}`,
    );}
}

export function assertNotEquals<T>(actual: T, expected: T, message?: string): void {
  node.notDeepEqual(actual, expected, message ?? `Both values are ${Deno.inspect(actual)}`);
}

export function assertMatch(actual: string, pattern: RegExp, message?: string): void {
  assert(pattern.test(actual), message ?? `${JSON.stringify(actual)} does not match ${pattern}`);
}

export function assertStringIncludes(actual: string, part: string, message?: string): void {
  assert(
    actual.includes(part),
    message ?? `${JSON.stringify(actual)} does not include ${JSON.stringify(part)}`,
  );
}

function checked<E extends Error>(error: unknown, kind: ErrorClass<E> | undefined, part: string): E {
  assert(error instanceof (kind ?? Error), `Threw the wrong kind of error: ${error}`);
  assertStringIncludes(error.message, part);
  return error as E;
}

export function assertThrows<E extends Error>(run: () => unknown, kind?: ErrorClass<E>, part = ""): E {
  try {
    run();
  } catch (error) {
    return checked(error, kind, part);
  }
  node.fail("Expected the function to throw");
}

export function assertRejects<E extends Error>(
  run: () => Promise<unknown>,
  kind?: ErrorClass<E>,
  part = "",
): Promise<E> {
  return run().then(() => node.fail("Expected the promise to reject"), (error) => checked(error, kind, part));
}
