/** The player's settings on this device, shared by every game. */
import { signal } from "@preact/signals";
import { onePerPage } from "./page.ts";
import { load, save, STORAGE_PREFIX } from "./storage.ts";

export interface Preferences {
  theme: "system" | "light" | "dark";
  /** styles/site/palettes.css has the colors. */
  palette: "calm" | "bold" | "soft" | "red-green";
  /** Draw each color's symbol on a flood board. Null leaves it to the number of colors. */
  symbols: boolean | null;
  /** Let single keys act. */
  shortcuts: boolean;
  sound: boolean;
  vibration: boolean;
}

const DEFAULTS: Preferences = {
  theme: "system",
  palette: "calm",
  symbols: null,
  shortcuts: true,
  sound: false,
  vibration: false,
};

const KEY = "preferences";
export const PREFERENCES_ITEM = STORAGE_PREFIX + KEY;

/** Holds the defaults, as on the server, until `loadPreferences` is called. */
export const preferences = onePerPage(() => signal(DEFAULTS));

export function loadPreferences(): void {
  preferences().value = { ...DEFAULTS, ...load<Preferences>(KEY) };
}

/** Only what the player chose is stored, so that a default can change. */
export function setPreference<Name extends keyof Preferences>(name: Name, value: Preferences[Name]): void {
  save(KEY, { ...load<Preferences>(KEY), [name]: value });
  loadPreferences();
}

/** More than six colors are hard to tell apart, so there symbols are on until the player says otherwise. */
export function showsSymbols(colors: number): boolean {
  return preferences().value.symbols ?? colors > 6;
}

/** Loads the settings, and keeps the page in step with them, whichever tab changes them. */
export function followPreferences(): void {
  loadPreferences();
  addEventListener("storage", ({ key }) => key === PREFERENCES_ITEM && loadPreferences());
  addEventListener("pageshow", ({ persisted }) => persisted && loadPreferences());
  preferences().subscribe(({ theme, palette }) =>
    Object.assign(document.documentElement.dataset, { theme, palette })
  );
}
