/** Where alerts may be posted. A subscription comes from anyone, so it must not choose where the server connects. */
import { InputError, quote } from "../../../engine/errors.ts";

/** The push services of Chrome and Chromium, Firefox, Safari and Edge, written as Deno's permissions take them. */
export const PUSH_HOSTS = [
  "fcm.googleapis.com",
  "jmt17.google.com",
  "updates.push.services.mozilla.com",
  "*.push.apple.com",
  "*.notify.windows.com",
];

/** The origins in the setting `PUSH_ORIGINS`. Throws an `InputError` that names one that is wrong. */
export function parseOrigins(setting = ""): string[] {
  return setting.split(",").map((text) => text.trim()).filter(Boolean).map((text) => {
    const url = URL.parse(text);
    if (url && /^https?:\/\/[\w.:[\]-]+\/$/.test(url.href)) return url.origin;
    throw new InputError(
      "bad_setting",
      `PUSH_ORIGINS lists origins such as https://push.example.com, not ${quote(text)}.`,
    );
  });
}

/** Whether `endpoint` is at a browser's push service, or at one of `origins`. */
export function mayPostTo(endpoint: string, origins: readonly string[]): boolean {
  const url = URL.parse(endpoint);
  // Credentials, and a scheme such as blob:, would come in front of the origin.
  if (!url?.href.startsWith(`${url.origin}/`)) return false;
  const isHost = (host: string): boolean =>
    host.startsWith("*") ? url.host.endsWith(host.slice(1)) : url.host === host;
  return origins.includes(url.origin) || (url.protocol === "https:" && PUSH_HOSTS.some(isHost));
}
