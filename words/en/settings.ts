/** The settings, as a dialog and as a page. */
export const settings = {
  description: "Theme, colors, symbols, sounds and keys.",
  needScripts: "The other settings need JavaScript.",
  theme: "Theme",
  /** Three choices across a phone. */
  themes: { system: "Auto", light: "Light", dark: "Dark" },
  /** A set of colors for the games. */
  palette: "Palette",
  /** Four choices across a phone. "Bold" is vivid, and "Soft" is pastel. */
  palettes: { calm: "Calm", bold: "Bold", soft: "Soft", redGreen: "Color-blind" },
  symbols: "Symbols on flood boards",
  /** When symbols are shown. */
  symbolsWhen: { many: "With 7 or more colors", always: "Always", never: "Never" },
  sounds: "Sounds",
  vibration: "Vibration",
  shortcuts: "Shortcut keys",
} as const;
