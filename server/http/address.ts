/** Who a request counts against. */

/** Stands for every peer that has no IP address, as on a Unix socket. */
export const LOCAL_PEER = "local";

/** One subscriber owns a whole IPv6 /64, and could otherwise take a new address for each request. */
export function subscriberOf(address: string): string {
  if (!address.includes(":") || address.includes(".")) return address;
  const [head, tail = []] = address.split("::").map((half) => half.split(":").filter(Boolean));
  const zeros = Array<string>(Math.max(0, 8 - head.length - tail.length)).fill("0");
  return [...head, ...zeros, ...tail].slice(0, 4).map((group) => parseInt(group, 16)).join(":");
}
