import type { Words } from "../types.ts";

export const importing: Words["importing"] = {
  title: "Importar un tablero",
  refusedTitle: "No se importó el tablero",
  description: "Juega un puzle de Inundación de otro juego, una hoja de cálculo o un chat.",
  intro: "Trae un puzle de otro juego, una hoja de cálculo o un chat, y juégalo con pistas y análisis.",
  paste: "Pega un tablero",
  chooseFile: "O elige un archivo de texto o CSV",
  play: "Jugar este tablero",
  showPreview: "Vista previa",
  preview: "Vista previa",
  empty: "El cuadro está vacío. Pega un tablero o elige un archivo.",
  inFile: "{file}: {cause}",

  several: "El texto contiene más de un tablero. Elige uno.",
  choose: "Elige un tablero",
  fromLine: "Línea {line, number}",
  allRows: "Todas las filas",
  questions: {
    title: "La línea {line, number}, {text}, ¿es una fila del tablero o solo palabras?",
    headings: "La línea {line, number}, {text}, ¿es una fila del tablero o son los títulos de las columnas?",
    numbers: "Desde la línea {line, number}, ¿la primera columna tiene casillas o números de fila?",
    size: "La línea {line, number}, {text}, ¿es una fila del tablero o su tamaño?",
    "side-by-side": "Desde la línea {line, number}, ¿hay un tablero o varios, uno junto a otro?",
  },
  answers: {
    title: { asCells: "Una fila", otherwise: "Solo palabras" },
    headings: { asCells: "Una fila", otherwise: "Títulos" },
    numbers: { asCells: "Casillas", otherwise: "Números de fila" },
    size: { asCells: "Una fila", otherwise: "El tamaño" },
    "side-by-side": { asCells: "Un tablero", otherwise: "Uno de varios" },
  },

  board: "{size}, {colors, plural, one {# color} other {# colores}}",
  boardWithPar: "{size}, {colors, plural, one {# color} other {# colores}}, límite {par, number}",
  picture: "El tablero. Inicio: {place}",
  cell: "Fila {row, number}, columna {column, number}",
  start: "Inicio",
  aboutStart:
    "El anillo marca el inicio. Para empezar en otra casilla, tócala o ponla entre [corchetes] en el texto.",

  notes: "Notas",
  leftOutLine: "Se omitió la línea {line, number}: {text}.",
  leftOutLabel: "Se omitió {text}, junto a las casillas de la línea {line, number}.",
  leftOutNumbers: "Se omitió la primera columna, que numera las filas.",
  tookSize:
    "Se tomó la línea {line, number} como el tamaño: {height, plural, one {# fila} other {# filas}} de {width, number}.",
  joined: "Se unió la línea {line, number} a las filas de arriba.",
  hiddenNotes: "Notas que no se muestran: {notes, number}.",
  firstBoards: "Solo se muestran los primeros {most, number} tableros.",

  lineLeftOut: "Se omitió la línea {line} de tu texto.",
  linesLeftOut: "Se omitieron las líneas {lines} de tu texto.",
  manyLeftOut: "Se omitieron más de {most, number} líneas de tu texto.",

  formats: "Qué puedes importar",
  limits:
    "Tableros de {minSide, number} a {maxSide, number} casillas por lado y de {minColors, number} a {maxColors, number} colores. La inundación empieza arriba a la izquierda, salvo que un ID diga otra cosa o haya una casilla entre corchetes.",
  try: "Probar",
  tryExample: "Probar: {example}",
  examples: {
    digits: {
      name: "Dígitos o letras",
      note: "Una fila por línea, con o sin espacios, tabulaciones, comas o puntos y comas.",
    },
    squares: {
      name: "Cuadrados de colores",
      note: "Tal como salen de un chat. No importa que haya un título sobre la cuadrícula.",
    },
    names: {
      name: "Nombres de colores en inglés",
      note: "Copia las celdas de una hoja de cálculo o guárdalas como CSV.",
    },
    line: { name: "Una línea de casillas", note: "Un tablero cuadrado, fila tras fila." },
    contests: {
      name: "Concursos y conjuntos de datos",
      note:
        "Una línea de tamaños y luego las filas o todas las casillas. Si hay varios tableros, eliges uno.",
    },
    link: {
      name: "Un enlace de Color Match",
      note: "El enlace de cualquier tablero, para volver a jugarlo desde otro inicio.",
    },
    tatham: {
      name: "Flood, de Simon Tatham",
      note: "El ID de Game > Specific, o su enlace. Se conserva su límite de jugadas.",
    },
    colorFill: {
      name: "ColorFill",
      note: "Su ID de partida. Se conserva el inicio, pero no los pasos dados.",
    },
  },
};
