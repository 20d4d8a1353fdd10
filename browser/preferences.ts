/** The player's settings on this device, shared by both games. */
import { signal } from "@preact/signals";
import { load, save } from "./storage.ts";

export interface Preferences {
  /** Draw each color's symbol on the board. */
  symbols: boolean;
  /** Let single keys act. */
  shortcuts: boolean;
}

/** Holds the defaults, as on the server, until `loadPreferences` is called. */
export const preferences = signal<Preferences>({ symbols: false, shortcuts: true });

export function loadPreferences(): void {
  preferences.value = { ...preferences.value, ...load<Preferences>("preferences") };
}

export function setPreference(name: keyof Preferences, value: boolean): void {
  loadPreferences();
  preferences.value = { ...preferences.value, [name]: value };
  save("preferences", preferences.value);
}
