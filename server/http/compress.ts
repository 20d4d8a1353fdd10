/** Gzip for pages and JSON, which `Deno.serve` would send as they are. */
import { gzipSync } from "node:zlib";

/** Below this size the header costs more than compression saves. */
const MIN_BYTES = 512;
/** On a board page it takes two thirds of the default level's time, for 3% more bytes. */
const LEVEL = 3;

/** Whether `Accept-Encoding` names `encoding` with a weight above zero. */
export function acceptsEncoding(req: Request, encoding: string): boolean {
  return (req.headers.get("accept-encoding") ?? "").toLowerCase().split(",").some((item) => {
    const [name, weight = "q=1"] = item.split(";").map((part) => part.trim());
    return name === encoding && Number(weight.slice(2)) > 0;
  });
}

export async function compress(req: Request, res: Response): Promise<Response> {
  const { headers, status } = res;
  const type = headers.get("content-type") ?? "";
  if (!/^(text\/html|application\/json)/.test(type) || headers.has("content-encoding")) return res;
  headers.append("vary", "Accept-Encoding");
  // Reading `res.body` turns a plain body into a stream, which is slower to send, so it is asked last.
  if (!acceptsEncoding(req, "gzip") || req.method === "HEAD") return res;
  let body: BodyInit;
  if (headers.has("content-disposition")) {
    // A download may be large, and is never held whole.
    body = res.body!.pipeThrough(new CompressionStream("gzip"));
  } else {
    const bytes = await res.bytes();
    if (bytes.length < MIN_BYTES) return new Response(bytes, { status, headers });
    body = new Uint8Array(gzipSync(bytes, { level: LEVEL }));
  }
  headers.set("content-encoding", "gzip");
  headers.delete("content-length");
  return new Response(body, { status, headers });
}
