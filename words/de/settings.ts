import type { Words } from "../types.ts";

export const settings: Words["settings"] = {
  description: "Design, Farben, Symbole, Töne und Tasten.",
  needScripts: "Die anderen Einstellungen brauchen JavaScript.",
  theme: "Design",
  themes: { system: "Auto", light: "Hell", dark: "Dunkel" },
  palette: "Palette",
  palettes: { calm: "Ruhig", bold: "Kräftig", soft: "Pastell", redGreen: "Farben\u00adblind" },
  symbols: "Symbole auf Farbflut-Brettern",
  symbolsWhen: { many: "Ab 7 Farben", always: "Immer", never: "Nie" },
  sounds: "Töne",
  vibration: "Vibration",
  shortcuts: "Tastenkürzel",
};
