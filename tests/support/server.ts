/** Runs the real app as a process, with the permissions of `deno task start`, a free port and its own KV file. */
import { join } from "node:path";
import { buildIfStale } from "../../tasks/build.ts";
import { ROOT } from "../../tasks/files.ts";
import { serveArguments } from "../../tasks/serve.ts";

export interface ServerOptions {
  /** Settings, over the defaults: any free port, a temporary KV file and no rate limit. */
  env?: Record<string, string>;
  /** Arguments for `deno`, instead of those that run main.ts. */
  args?: string[];
  cwd?: string;
}

export interface TestServer extends AsyncDisposable {
  /** The origin, with no trailing slash. It stays the same across restarts. */
  readonly url: string;
  readonly kvPath: string;
  readonly pid: number;
  /** Everything that the process has printed so far. */
  output(): string;
  /** Sends a signal and returns the exit code. The KV file stays, for `restart`. */
  kill(signal?: Deno.Signal): Promise<number>;
  /** Starts again on the same port and KV file, ending the old process first if it still runs. */
  restart(env?: Record<string, string>): Promise<void>;
  /** Ends the process and deletes the temporary KV file. `await using` does the same. */
  stop(): Promise<void>;
}

let built: Promise<void> | undefined;

export async function startServer(options: ServerOptions = {}): Promise<TestServer> {
  await (built ??= buildIfStale());
  const folder = await Deno.makeTempDir({ prefix: "color-match-" });
  const env: Record<string, string> = {
    NO_COLOR: "1",
    HOST: "127.0.0.1",
    PORT: "0",
    KV_PATH: join(folder, "kv.sqlite3"),
    RATE_LIMIT: "0",
    ...options.env,
  };
  let child: Deno.ChildProcess;
  let exited: Promise<number>;
  let running = false;
  let output = "";

  async function launch(): Promise<void> {
    const from = output.length;
    const listening = Promise.withResolvers<string>();
    async function collect(stream: ReadableStream<Uint8Array<ArrayBuffer>>): Promise<void> {
      for await (const text of stream.pipeThrough(new TextDecoderStream())) {
        output += text;
        const port = output.slice(from).match(/listening on http:\/\/\S+:(\d+)\//i)?.[1];
        if (port) listening.resolve(port);
      }
    }
    child = new Deno.Command(Deno.execPath(), {
      args: options.args ?? serveArguments((name) => env[name]),
      cwd: options.cwd ?? ROOT,
      env,
      stdin: "null",
      stdout: "piped",
      stderr: "piped",
    })
      .spawn();
    running = true;
    exited = Promise.all([child.status, collect(child.stdout), collect(child.stderr)]).then(([{ code }]) => {
      running = false;
      listening.reject(new Error(`The server exited with code ${code}:\n${output.slice(from)}`));
      return code;
    });
    env.PORT = await listening.promise;
  }

  function kill(signal: Deno.Signal = "SIGKILL"): Promise<number> {
    try {
      if (running) child.kill(signal);
    } catch {
      // It ended by itself a moment ago.
    }
    return exited;
  }

  async function stop(): Promise<void> {
    await kill("SIGTERM");
    await Deno.remove(folder, { recursive: true }).catch(() => {});
  }

  await launch().catch(async (error) => {
    await stop();
    throw error;
  });
  return {
    url: `http://127.0.0.1:${env.PORT}`,
    kvPath: env.KV_PATH,
    get pid(): number {
      return child.pid;
    },
    output: () => output,
    kill,
    async restart(changes = {}): Promise<void> {
      await kill("SIGTERM");
      Object.assign(env, changes);
      await launch();
    },
    stop,
    [Symbol.asyncDispose]: stop,
  };
}

/** A server whose clock starts at the same moment on every run. */
export function startingAt(time: string): ServerOptions {
  return {
    args: ["run", "-A", "--preload", import.meta.resolve("./start-time.ts"), "main.ts"],
    env: { START_TIME: time },
  };
}
