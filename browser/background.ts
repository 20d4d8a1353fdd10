/** The work that any page of the site does once it is interactive. */
import { flushOutbox } from "./outbox.ts";

/** Resolves to how many waiting games were delivered at once. */
export function startBackground(): Promise<number> {
  addEventListener("online", flushOutbox);
  return flushOutbox();
}
