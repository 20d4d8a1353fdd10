/** Where a request came from and which origin it was sent to, behind `proxies` trusted proxies. */
import ipaddr from "ipaddr.js";

/** Stands for every peer that has no IP address, as on a Unix socket. */
const LOCAL_PEER = "local";

/** What the outermost trusted proxy put in a header. Entries before it are the client's own claims. */
function forwarded(req: Request, header: string, proxies: number): string | undefined {
  if (proxies === 0) return undefined;
  return req.headers.get(header)?.split(",").slice(-proxies)[0].trim() || undefined;
}

/**
 * The origin that the browser used, such as `https://example.com`. Anyone may say that it came by https, since
 * a client that lies about that only makes its own cookies `Secure`.
 */
export function originOf(req: Request, url: URL, proxies: number): string {
  const said = `${req.headers.get("x-forwarded-proto")} ${
    req.headers.get("forwarded")?.match(/proto=[^;,]*/i)
  }`;
  const protocol = /\bhttps\b/i.test(said) ? "https:" : url.protocol;
  const host = forwarded(req, "x-forwarded-host", proxies) ?? url.host;
  return URL.parse(`${protocol}//${host}`)?.origin ?? url.origin;
}

/** The address that the limits count by. For IPv6 it is the /64, all of which one subscriber owns. */
export function addressOf(req: Request, peer: string | undefined, proxies: number): string {
  // Some proxies add the port, which differs for each connection.
  const text = forwarded(req, "x-forwarded-for", proxies)?.slice(0, 64)
    .replace(/^\[(.*)\].*$|^([\d.]+):\d+$/, "$1$2") ?? peer ?? LOCAL_PEER;
  if (!ipaddr.IPv6.isValid(text)) return text;
  const ip = ipaddr.process(text);
  return ip instanceof ipaddr.IPv6 ? ip.parts.slice(0, 4).join(":") : ip.toString();
}
