/** How the process starts listening and how it stops. */
import { InputError } from "../engine/errors.ts";
import { closeServices, endStreams } from "./services.ts";
import type { Settings } from "./settings.ts";
import { onStopSignal } from "./process.ts";

/** How long requests in flight get to finish. Without a limit, one stalled client would hold the process. */
const GRACE_MS = 10_000;

/** Throws an `InputError` if the address cannot be used. */
export function listen(
  { host, port }: Settings,
  handler: Deno.ServeHandler<Deno.NetAddr>,
): Deno.HttpServer<Deno.NetAddr> {
  try {
    return Deno.serve({ hostname: host, port, onListen: () => {} }, handler);
  } catch (error) {
    throw new InputError(
      "bad_setting",
      error instanceof Deno.errors.AddrInUse
        ? `Port ${port} is already in use. Stop the program that has it, or set PORT to another.`
        : `Cannot listen on HOST "${host}" and PORT ${port}: ${(error as Error).message}`,
    );
  }
}

export function stopOnSignal(server: Deno.HttpServer): void {
  let stopping = false;
  onStopSignal(async () => {
    // Ctrl-C arrives more than once: from the terminal, and from each parent process that passes it on.
    if (stopping) return;
    stopping = true;
    endStreams();
    await Promise.race([server.shutdown(), new Promise((resolve) => setTimeout(resolve, GRACE_MS))]);
    closeServices();
    Deno.exit(0);
  });
}
