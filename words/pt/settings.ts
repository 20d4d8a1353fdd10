import type { Words } from "../types.ts";

export const settings: Words["settings"] = {
  description: "Tema, cores, símbolos, sons e teclas.",
  needScripts: "Os outros ajustes precisam de JavaScript.",
  theme: "Tema",
  themes: { system: "Auto", light: "Claro", dark: "Escuro" },
  palette: "Paleta",
  palettes: { calm: "Calma", bold: "Viva", soft: "Suave", redGreen: "Daltonismo" },
  symbols: "Símbolos na Inundação",
  symbolsWhen: { many: "Com 7+ cores", always: "Sempre", never: "Nunca" },
  sounds: "Sons",
  vibration: "Vibração",
  shortcuts: "Teclas de atalho",
};
