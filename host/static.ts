/** Serves `static/`. Files are listed once at start, so a request's path never reaches the file system. */
import { createHash } from "node:crypto";
import { extname } from "node:path";
import type { Handler } from "./types.ts";

const CONTENT_TYPES: Record<string, string> = {
  ".css": "text/css; charset=UTF-8",
  ".ico": "image/vnd.microsoft.icon",
  ".js": "text/javascript; charset=UTF-8",
  ".json": "application/json; charset=UTF-8",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".txt": "text/plain; charset=UTF-8",
};

function fileHandler(file: URL): Handler {
  const type = CONTENT_TYPES[extname(file.pathname)] ?? "application/octet-stream";
  let loaded: { body: Uint8Array<ArrayBuffer>; etag: string } | undefined;
  return async (request) => {
    if (!loaded) {
      const body = await Deno.readFile(file);
      loaded = { body, etag: `"${createHash("sha1").update(body).digest("hex")}"` };
    }
    const headers = { "content-type": type, etag: loaded.etag };
    return request.headers.get("if-none-match")?.includes(loaded.etag)
      ? new Response(null, { status: 304, headers })
      : new Response(loaded.body, { headers });
  };
}

/** A handler for each file under `folder`, by its URL path. */
export function staticFiles(folder: URL): Map<string, Handler> {
  const files = new Map<string, Handler>();
  function visit(parent: URL): void {
    for (const entry of Deno.readDirSync(parent)) {
      const url = new URL(`./${entry.name}`, parent);
      if (entry.isDirectory) visit(new URL(`${url}/`));
      else if (entry.isFile) files.set(url.pathname.slice(folder.pathname.length - 1), fileHandler(url));
    }
  }
  try {
    visit(folder);
  } catch (error) {
    if (!(error instanceof Deno.errors.NotFound)) throw error;
  }
  return files;
}
