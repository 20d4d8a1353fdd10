import type { Words } from "../types.ts";

export const settings: Words["settings"] = {
  description: "Thème, couleurs, symboles, sons et touches.",
  needScripts: "Les autres réglages ont besoin de JavaScript.",
  theme: "Thème",
  themes: { system: "Auto", light: "Clair", dark: "Sombre" },
  palette: "Palette",
  palettes: { calm: "Calme", bold: "Vive", soft: "Pastel", redGreen: "Daltonien" },
  symbols: "Symboles sur les grilles",
  symbolsWhen: { many: "Dès 7 couleurs", always: "Toujours", never: "Jamais" },
  sounds: "Sons",
  vibration: "Vibrations",
  shortcuts: "Raccourcis clavier",
};
