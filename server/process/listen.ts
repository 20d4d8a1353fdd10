/** Listens for requests, and stops cleanly on a signal. */
import { InputError } from "../../engine/errors.ts";
import { onStopSignal } from "./lifecycle.ts";
import { closeServices, endStreams } from "./services.ts";
import type { Settings } from "./settings.ts";

type Handler = Deno.ServeHandler<Deno.NetAddr>;

/** How long requests in flight get to finish. Deno Deploy kills the process 5 s after its signal. */
export const GRACE_MS = 4_000;

function bind({ host, port }: Settings, handler: Handler): Deno.HttpServer<Deno.NetAddr> {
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

function turnAway(): Response {
  const error = { code: "stopping", message: "The server is stopping. Try again in a few seconds." };
  return Response.json({ error }, {
    status: 503,
    headers: { "retry-after": "5", "cache-control": "no-store" },
  });
}

/** Returns the port. Throws an `InputError` if the address cannot be used. */
export function listen(settings: Settings, handler: Handler): number {
  let inFlight = 0;
  let stopping = false;
  const answered = Promise.withResolvers<void>();

  const server = bind(settings, async (request, info) => {
    if (stopping) return turnAway();
    inFlight++;
    try {
      return await handler(request, info);
    } catch (error) {
      // Deno passes on any Host header, and Fresh throws on one that makes no URL.
      if (URL.canParse(request.url)) throw error;
      const message = "The Host header is not a host name.";
      return Response.json({ error: { code: "bad_host", message } }, { status: 400 });
    } finally {
      if (--inFlight === 0 && stopping) answered.resolve();
    }
  });

  onStopSignal(async () => {
    // Ctrl-C arrives more than once: from the terminal, and from each parent process that passes it on.
    if (stopping) return;
    stopping = true;
    endStreams();
    if (inFlight === 0) answered.resolve();
    // `shutdown` lets responses finish, but cuts off a request body that is still arriving. So it comes second.
    const drained = answered.promise.then(() => server.shutdown());
    await Promise.race([drained, new Promise((resolve) => setTimeout(resolve, GRACE_MS))]);
    closeServices();
    Deno.exit(0);
  });
  return server.addr.port;
}
