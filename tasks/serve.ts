/** Runs main.ts with only the permissions that its settings call for, which fixed flags could not follow. */
import { dirname, join, resolve } from "node:path";
import { onStopSignal, orExit } from "../server/process.ts";
import { readSettings } from "../server/settings.ts";
import { ROOT } from "./files.ts";

/** The pool's workers load code after the start, and that takes permission to read it. */
const READABLE = ["_fresh", "static", "server", "store", "engine", "components", "node_modules"];

function allow(permission: string, values: string[]): string[] {
  return values.length > 0
    ? [`--allow-${permission}=${values.map((value) => value.replaceAll(",", ",,"))}`]
    : [];
}

/** The arguments for `deno`. It also makes the KV file's folder, which the server then has no need to do. */
export function serveArguments(env: (name: string) => string | undefined): string[] {
  const variables = new Set<string>();
  const { host, port, kvPath = ":memory:" } = readSettings((name) => {
    variables.add(name);
    return env(name);
  });
  const addresses = [`${host.includes(":") ? `[${host}]` : host}:${port}`];
  const files: string[] = [];
  const remote = /^https?:\/\//.test(kvPath) && URL.parse(kvPath);
  if (remote) {
    addresses.push(`${remote.hostname}:${remote.port || (remote.protocol === "https:" ? 443 : 80)}`);
    variables.add("DENO_KV_ACCESS_TOKEN");
  } else if (kvPath !== ":memory:") {
    files.push(resolve(kvPath));
    try {
      Deno.mkdirSync(dirname(kvPath), { recursive: true });
    } catch {
      // The server says what is wrong when it fails to open the file.
    }
  }
  return [
    "run",
    "--no-prompt",
    ...allow("env", [...variables]),
    ...allow("net", addresses),
    ...allow("read", [...READABLE.map((folder) => join(ROOT, folder)), ...files]),
    ...allow("write", files),
    join(ROOT, "main.ts"),
  ];
}

if (import.meta.main) {
  const args = await orExit(() => serveArguments((name) => Deno.env.get(name)));
  const server = new Deno.Command(Deno.execPath(), { args }).spawn();
  // From here on this process only waits, and passes on the signal to stop.
  for (const name of ["env", "read", "write"] as const) Deno.permissions.revokeSync({ name });
  onStopSignal(() => server.kill("SIGTERM"));
  Deno.exit((await server.status).code);
}
