import { listFiles, readText, ROOT } from "../../tasks/files.ts";

/** The docs' blocks of code in one language. */
export function examples(language: string): string[] {
  const docs = listFiles("docs").filter((file) => file.endsWith(".md")).map(readText).join("\n");
  return [...docs.matchAll(/^```(\w+)\n(.*?)^```/gms)].filter(([, name]) => name === language).map((
    [, , code],
  ) => code);
}

export interface Ran {
  code: number;
  stdout: string;
  stderr: string;
}

/** Runs `deno` to its end. */
export async function deno(args: string[], env: Record<string, string> = {}, cwd = ROOT): Promise<Ran> {
  const command = new Deno.Command(Deno.execPath(), { args, cwd, env: { NO_COLOR: "1", ...env } });
  const { code, stdout, stderr } = await command.output();
  const decoder = new TextDecoder();
  return { code, stdout: decoder.decode(stdout), stderr: decoder.decode(stderr) };
}

/** A folder that `using` deletes. Its name has a space, which flags and shells can trip over. */
export function tempFolder(): { path: string } & Disposable {
  const path = Deno.makeTempDirSync({ prefix: "color match " });
  return { path, [Symbol.dispose]: () => Deno.removeSync(path, { recursive: true }) };
}
