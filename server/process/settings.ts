/** The settings that come from the environment. */
import { InputError, quote } from "../../engine/errors.ts";
import { parseOrigins } from "../player/alerts/origins.ts";

export const DEFAULT_RATE_LIMIT = 600;

export interface Settings {
  port: number;
  /** The address to listen on. */
  host: string;
  /** A file or a denokv URL. Undefined for the database that Deno Deploy attaches. */
  kvPath: string | undefined;
  /** Writes a minute from one address, by which all its limits scale. 0 for no limit. */
  rateLimit: number;
  /** How many proxies stand in front, whose X-Forwarded headers are believed. */
  trustProxy: number;
  /** The push services that are allowed besides the browsers' own. */
  pushOrigins: string[];
}

/** Throws an `InputError` that names a setting that is wrong. An empty setting is an unset one. */
export function readSettings(
  env: (name: string) => string | undefined = (name) => Deno.env.get(name),
): Settings {
  const text = (name: string): string | undefined => env(name)?.trim() || undefined;
  const whole = (name: string, fallback: number, max: number, value = text(name)): number => {
    if (value === undefined) return fallback;
    if (/^\d+$/.test(value) && Number(value) <= max) return Number(value);
    throw new InputError("bad_setting", `${name} is a whole number from 0 to ${max}, not ${quote(value)}.`);
  };
  const deployed = text("DENO_DEPLOY") !== undefined || text("DENO_DEPLOYMENT_ID") !== undefined;
  // Deno finds an attached database by these two. Without one, it would open a store that ends with the instance.
  const attached = (text("DENO_KV_PATH_PREFIX") ?? "") + (text("DENO_KV_DEFAULT_PATH") ?? "");
  if (deployed && !text("KV_PATH") && !/^https?:\/\//.test(attached)) {
    throw new InputError("bad_setting", "Attach a Deno KV database to the app, and then deploy it again.");
  }
  const proxies = text("TRUST_PROXY")?.replace(/^(true|yes|on)$/i, "1").replace(/^(false|no|off)$/i, "0");
  return {
    port: whole("PORT", 8000, 65535),
    host: text("HOST") ?? (deployed ? "0.0.0.0" : "127.0.0.1"),
    kvPath: text("KV_PATH") ?? (deployed ? undefined : "data/color-match.db"),
    rateLimit: whole("RATE_LIMIT", DEFAULT_RATE_LIMIT, 1_000_000_000),
    trustProxy: whole("TRUST_PROXY", 0, 9, proxies),
    pushOrigins: parseOrigins(text("PUSH_ORIGINS")),
  };
}
