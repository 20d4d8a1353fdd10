/** What the server and its launcher both need of the process. */
import { InputError, quote } from "../../engine/errors.ts";

/** Runs `step`. If it refuses a setting, prints the reason as one line and exits. */
export async function orExit<T>(step: () => T | Promise<T>): Promise<T> {
  try {
    return await step();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    console.error(error.message);
    Deno.exit(1);
  }
}

/** Service managers stop a process with SIGTERM; a terminal and Deno Deploy, with SIGINT. */
export function onStopSignal(stop: () => void): void {
  Deno.addSignalListener("SIGINT", stop);
  if (Deno.build.os !== "windows") Deno.addSignalListener("SIGTERM", stop);
}

/** A host and port as a URL writes them. Throws an `InputError` if `host` is not a bare name or address. */
export function authority(host: string, port: number): string {
  const text = `${host.includes(":") ? `[${host}]` : host}:${port}`;
  if (/^[\w.:-]+$/.test(host) && URL.canParse(`http://${text}`)) return text;
  throw new InputError("bad_setting", `HOST is an address such as 127.0.0.1 or 0.0.0.0, not ${quote(host)}.`);
}
