/** Runs main.ts with only the permissions that its settings call for, which fixed flags could not follow. */
import { dirname, resolve } from "node:path";
import { InputError } from "../engine/errors.ts";
import { PUSH_HOSTS } from "../server/player/alerts/origins.ts";
import { authority, onStopSignal, orExit } from "../server/process/lifecycle.ts";
import { readSettings } from "../server/process/settings.ts";
import { ROOT } from "./files.ts";

/** The pool's workers load code after the start, and that takes permission to read it. */
const READABLE = ["_fresh", "static", "server", "store", "engine", "words", "node_modules"];

/** Left alone, the server and each of its workers let garbage pile up to several times what they keep. */
const HEAP_FLAGS = "--v8-flags=--max-semi-space-size=8,--heap-growing-percent=50";

function allow(permission: string, values: string[]): string[] {
  return values.length > 0 ? [`--allow-${permission}=${values.join(",")}`] : [];
}

function addressOf({ hostname, port, protocol }: URL): string {
  return `${hostname}:${port || (protocol === "https:" ? 443 : 80)}`;
}

/**
 * The arguments for `deno`, to be run in the project's folder. It also makes the KV file's folder, which the
 * server then has no need to do.
 */
export function serveArguments(env: (name: string) => string | undefined): string[] {
  const variables = new Set<string>();
  const { host, port, pushOrigins, kvPath = ":memory:" } = readSettings((name) => {
    variables.add(name);
    return env(name);
  });
  const addresses = [
    authority(host, port),
    ...PUSH_HOSTS.map((host) => `${host}:443`),
    ...pushOrigins.map((origin) => addressOf(new URL(origin))),
  ];
  const files: string[] = [];
  const remote = /^https?:\/\//.test(kvPath) && URL.parse(kvPath);
  if (remote) {
    addresses.push(addressOf(remote));
    variables.add("DENO_KV_ACCESS_TOKEN");
  } else if (kvPath !== ":memory:") {
    if (kvPath.includes(",")) {
      throw new InputError("bad_setting", "KV_PATH cannot contain a comma: Deno's permissions split on it.");
    }
    files.push(kvPath);
    try {
      Deno.mkdirSync(dirname(resolve(ROOT, kvPath)), { recursive: true });
    } catch {
      // The server says what is wrong when it fails to open the file.
    }
  }
  return [
    "run",
    "--no-prompt",
    HEAP_FLAGS,
    ...allow("env", [...variables]),
    ...allow("net", addresses),
    ...allow("read", [...READABLE, ...files]),
    ...allow("write", files),
    "main.ts",
  ];
}

if (import.meta.main) {
  const args = await orExit(() => serveArguments((name) => Deno.env.get(name)));
  const server = new Deno.Command(Deno.execPath(), { args, cwd: ROOT }).spawn();
  // From here on this process only waits, and passes on the signal to stop.
  for (const name of ["env", "read", "write"] as const) Deno.permissions.revokeSync({ name });
  onStopSignal(() => server.kill("SIGTERM"));
  Deno.exit((await server.status).code);
}
