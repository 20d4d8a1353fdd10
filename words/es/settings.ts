import type { Words } from "../types.ts";

export const settings: Words["settings"] = {
  description: "Tema, colores, símbolos, sonidos y teclas.",
  needScripts: "Los demás ajustes necesitan JavaScript.",
  theme: "Tema",
  themes: { system: "Auto", light: "Claro", dark: "Oscuro" },
  palette: "Paleta",
  palettes: { calm: "Serena", bold: "Viva", soft: "Pastel", redGreen: "Daltonismo" },
  symbols: "Símbolos en los tableros de Inundación",
  symbolsWhen: { many: "Con 7 colores o más", always: "Siempre", never: "Nunca" },
  sounds: "Sonidos",
  vibration: "Vibración",
  shortcuts: "Atajos de teclado",
};
