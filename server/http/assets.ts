/** The files that the build put in `static/assets/`: their hashed URLs, and responses for them. */
import { extname } from "node:path";
import { InputError } from "../../engine/errors.ts";
import { acceptsEncoding } from "./compress.ts";

export interface AssetIndex {
  /** Changes with any source file that can affect what the browser gets. */
  release: string;
  /** Hashed URLs by plain name, such as "main.css". */
  named: Record<string, string>;
  /** The scripts of words, by language and then by a route's pattern. */
  words: Record<string, Record<string, { now: string; later: string }>>;
  /** Every file that a page may load. */
  urls: string[];
}

export const ASSET_INDEX = new URL("../../_fresh/assets.json", import.meta.url);

const CONTENT_TYPES: Record<string, string> = {
  ".css": "text/css; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".wasm": "application/wasm",
};

let index: AssetIndex | undefined;
const bodies = new Map<string, Uint8Array<ArrayBuffer>>();

/** Read on first use, since upstream Fresh imports the routes while the build is still under way. */
function assets(): AssetIndex {
  try {
    return index ??= JSON.parse(Deno.readTextFileSync(ASSET_INDEX)) as AssetIndex;
  } catch (error) {
    if (!(error instanceof Deno.errors.NotFound)) throw error;
    throw new InputError("not_built", "The app is not built. Run `deno task build`.");
  }
}

function bodyOf(path: string): Uint8Array<ArrayBuffer> {
  if (!bodies.has(path)) bodies.set(path, Deno.readFileSync(new URL(`../../static${path}`, import.meta.url)));
  return bodies.get(path)!;
}

/** The hashed URL of "main.css", or of a worker such as "solver.worker.js". */
export function assetUrl(name: string): string {
  const url = assets().named[name];
  if (!url) throw new Error(`The build made no asset named ${name}.`);
  return url;
}

/** The text of a named asset, for a page that carries it. */
export function assetText(name: string): string {
  return new TextDecoder().decode(bodyOf(assetUrl(name)));
}

export function wordScripts(language: string, route: string): { now: string; later: string } {
  const pages = assets().words[language];
  return pages[route] ?? pages[""];
}

export function allAssetUrls(): string[] {
  return assets().urls;
}

export function releaseId(): string {
  return assets().release;
}

/** Answers a request for a hashed file with its precompressed copy, which Fresh's own file server would not. */
export function serveAsset(request: Request): Response | undefined {
  if (!request.url.includes("/assets/") || (request.method !== "GET" && request.method !== "HEAD")) return;
  const path = URL.parse(request.url)?.pathname ?? "";
  if (!path.startsWith("/assets/") || !assets().urls.includes(path)) return;

  const encoding = ["br", "gzip"].find((name) => acceptsEncoding(request, name));
  return new Response(bodyOf(path + (encoding === "br" ? ".br" : encoding ? ".gz" : "")), {
    headers: {
      "content-type": CONTENT_TYPES[extname(path)] ?? "application/octet-stream",
      "cache-control": "public, max-age=31536000, immutable",
      "vary": "Accept-Encoding",
      "x-content-type-options": "nosniff",
      ...encoding && { "content-encoding": encoding },
    },
  });
}
