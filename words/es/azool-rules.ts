import type { Words } from "../types.ts";

export const azoolRules: Words["azoolRules"] = {
  description: "Cómo jugar Azool, en cuatro imágenes.",
  heading: "Cómo jugar Azool",
  intro:
    "Reúne azulejos en líneas y pásalos a tu pared, donde los que se tocan dan más puntos. <lesson>Aprende jugando</lesson> o sigue leyendo.",
  take: "1. Toma un color",
  takeFactory: "En tu turno, toma todos los azulejos de un color de una fábrica. Los demás pasan al centro.",
  takeCenter:
    "O toma todos los azulejos de un color del centro. Quien lo hace primero se lleva también la ficha de inicio, la de la bandera: ocupa un espacio del suelo, pero permite empezar la siguiente ronda.",
  takePicture: "Se toman tres azulejos azules de una fábrica, y el amarillo pasa al centro.",
  yours: "tuyos",
  center: "centro",
  place: "2. Ponlos en una línea",
  placeLine: "Cada línea admite un solo color, y nunca uno que ya esté en su fila de la pared.",
  placeFloor:
    "Lo que no cabe cae al suelo: aquí, uno de los tres azules. Siempre puedes dejarlos caer todos. Si se llenan los siete espacios, el resto va a la tapa.",
  score: "3. Cuenta los puntos",
  scoreLines:
    "Cuando no quedan azulejos, cada línea llena, de arriba abajo, pasa un azulejo a la pared y el resto a la tapa. Las líneas incompletas se quedan.",
  scoreRuns:
    "Un azulejo suelto da 1 punto. Si toca a otros, da un punto por azulejo de cada hilera a la que se une: aquí, 3 en horizontal y 2 en vertical. Luego, cada espacio ocupado del suelo resta lo que indica, pero nadie baja de 0.",
  refill: "Las fábricas se rellenan con azulejos de la bolsa. Si se vacía, se echan en ella los de la tapa.",
  finish: "4. Completa una fila",
  finishWhen:
    "La partida termina tras la ronda en que alguien completa una fila de la pared, o cuando ya nadie puede lograrlo.",
  bonuses:
    "Suma <b>{row, number}</b> por cada fila completa, <b>{column, number}</b> por cada columna y <b>{color, number}</b> por los cinco de un color. Gana quien tenga más puntos. Si hay empate, gana quien tenga más filas completas; si sigue, la victoria se comparte.",
  keys: {
    move: { keys: "Tab, flechas", action: "Moverse entre los azulejos o entre las líneas" },
    choose: { keys: "Enter", action: "Tomar los azulejos o colocarlos" },
    place: { keys: "1 a 5, F", action: "Poner los azulejos elegidos en esa línea o en el suelo" },
    cancel: { keys: "Escape", action: "Devolverlos o saltar el recuento" },
  },
  credit:
    "Azool sigue las reglas de Azul, el juego de mesa diseñado por Michael Kiesling. No usa las ilustraciones ni los textos de ese juego, y no tiene relación con su autor ni con sus editoriales.",
};

export const azoolLesson: Words["azoolLesson"] = {
  title: "Aprende Azool",
  description: "Aprende Azool jugando una ronda guiada.",
  needsScript: "La guía necesita JavaScript. <rules>Las reglas</rules>, no.",
  steps: {
    factory: {
      pick:
        "En tu turno, toma todos los azulejos de un color de una fábrica. Elige los 2 azules de la fábrica\u00a01.",
      place: "Ponlos en la línea 2, que se llena. Los demás azulejos de la fábrica pasan al centro.",
    },
    floor: {
      pick:
        "Cada línea llena pasará un azulejo a tu pared y dará puntos. Ahora elige los 2 rojos de la fábrica\u00a02.",
      place: "Ponlos en la línea 1. Lo que no cabe cae al suelo y resta puntos.",
    },
    center: {
      pick: "También puedes tomar un color del centro. Elige los 3 verdes que hay ahí.",
      place:
        "Llena la línea 3. Quien toma primero del centro recibe la ficha de inicio: resta, pero abre la próxima ronda.",
    },
    waiting: {
      pick: "No hace falta llenar una línea de una vez. Elige los 3 amarillos.",
      place: "Ponlos en la línea 4. Ahí esperarán hasta que llegue otro amarillo.",
    },
    last: {
      pick: "La ronda termina cuando no quedan azulejos. Elige el último.",
      place:
        "Cada línea admite un color, así que va en la 5. Luego mira tu pared: los azulejos que se tocan dan más puntos.",
    },
  },
  end:
    "Ahora eliges tú. Una fila de pared llena acaba la partida. Bonos finales: 2 por fila, 7 por columna y 10 por color completo.",
  step: "Paso {step, number} de {steps, number}",
  skip: "Saltar la guía",
};
