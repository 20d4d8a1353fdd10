/** Versioned JSON in the browser's local storage. Where storage is blocked or full, values last for the page. */
import { onePerPage } from "./page.ts";

export const STORAGE_PREFIX = "color-match:";
const VERSION = 1;
/** 400 days, the longest that browsers allow. */
const COOKIE_SECONDS = 34_560_000;

const unsaved = onePerPage(() => new Map<string, string>());

export function load<T>(key: string): T | undefined {
  try {
    const stored = JSON.parse(unsaved().get(key) ?? localStorage.getItem(STORAGE_PREFIX + key)!);
    return stored.v === VERSION ? stored.value : undefined;
  } catch {
    return undefined;
  }
}

/** Returns whether the value will outlast the page. */
export function save(key: string, value: unknown): boolean {
  const text = JSON.stringify({ v: VERSION, at: Date.now(), value });
  try {
    localStorage.setItem(STORAGE_PREFIX + key, text);
    unsaved().delete(key);
  } catch {
    unsaved().set(key, text);
  }
  return isLasting(key);
}

/** Whether what was saved under `key` will outlast the page. */
export function isLasting(key: string): boolean {
  return !unsaved().has(key);
}

export function remove(key: string): void {
  unsaved().delete(key);
  try {
    localStorage.removeItem(STORAGE_PREFIX + key);
  } catch {
    // Blocked storage holds nothing to remove.
  }
}

/** When a key that is in use was last saved. */
export function savedAt(key: string): number {
  const text = unsaved().get(key) ?? localStorage.getItem(STORAGE_PREFIX + key)!;
  return Number(/"at":(\d+)/.exec(text)?.[1] ?? 0);
}

/** The keys that start with `prefix`, least recently saved first. */
export function keys(prefix: string): string[] {
  const all = [...unsaved().keys()];
  try {
    for (const key of Object.keys(localStorage)) {
      if (key.startsWith(STORAGE_PREFIX)) all.push(key.slice(STORAGE_PREFIX.length));
    }
  } catch {
    // Blocked storage holds no keys.
  }
  const times = new Map(all.filter((key) => key.startsWith(prefix)).map((key) => [key, savedAt(key)]));
  return [...times.keys()].sort((a, b) => times.get(a)! - times.get(b)!);
}

/** Keeps only the `count` most recently saved keys that start with `prefix`. */
export function trim(prefix: string, count: number): void {
  keys(prefix).slice(0, -count).forEach(remove);
}

/** Forgets everything that this device has stored: the outbox, saved games and settings. */
export function clearStoredData(): void {
  keys("").forEach(remove);
}

/** Sets a cookie that the server reads, or clears it when `value` is empty. */
export function setCookie(name: string, value: string): void {
  const maxAge = value ? COOKIE_SECONDS : 0;
  document.cookie = `${name}=${encodeURIComponent(value)}; Max-Age=${maxAge}; Path=/; SameSite=Lax`;
}

export function getCookie(name: string): string | undefined {
  return new URLSearchParams(document.cookie.replaceAll("; ", "&")).get(name) ?? undefined;
}
