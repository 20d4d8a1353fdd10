/** The rules of Azool. */
export const azoolRules = {
  description: "How to play Azool, in four pictures.",
  heading: "How to play Azool",
  intro:
    "Collect tiles in lines, then move them to your wall, where tiles that touch score more. <lesson>Learn by playing</lesson>, or read on.",
  take: "1. Take one color",
  takeFactory:
    "On your turn, take every tile of one color from one factory. Its other tiles slide to the center.",
  takeCenter:
    "Or take every tile of one color from the center. Whoever does that first also gets the marker, with the flag: it takes a floor space, but they start the next round.",
  takePicture: "Three blue tiles are taken from a factory, and its yellow tile goes to the center.",
  /** Beside tiles in the picture, to say where they go, as is the next. */
  yours: "yours",
  center: "center",
  place: "2. Put them on one line",
  placeLine: "A pattern line holds one color, and never one that its wall row already has.",
  placeFloor:
    "What doesn't fit drops to the floor: here, one of the three blue. You may always drop them all. Past seven spaces, tiles go to the lid.",
  score: "3. Score the round",
  scoreLines:
    "When no tile is left, each full line, from the top down, moves one tile to the wall and the rest to the lid. Unfinished lines stay.",
  scoreRuns:
    "A lone tile scores 1. One that touches others scores the length of each run it joins: here, 3 across and 2 down. Then each filled floor space costs what it says, but a score stops at 0.",
  refill: "The factories are refilled from the bag, and an empty bag from the lid.",
  finish: "4. Finish a row",
  finishWhen: "The game ends after the round in which someone completes a wall row, or when nobody ever can.",
  /** Each argument is a number of points. */
  bonuses:
    "Add <b>{row, number}</b> for each complete row, <b>{column, number}</b> for each column and <b>{color, number}</b> for all five of a color. The highest score wins. A tie goes to the most complete rows, or else is shared.",
  /** Keys of the keyboard, and what they do. F is the same key in every language. */
  keys: {
    move: {
      keys: "Tab, arrows",
      action: "Move among the tiles, or among the lines",
    },
    choose: {
      keys: "Enter",
      action: "Pick the tiles, or place them",
    },
    place: {
      keys: "1 to 5, F",
      action: "Place the picked tiles on that line, or on the floor",
    },
    cancel: {
      keys: "Escape",
      action: "Put them back, or skip the scoring",
    },
  },
  credit:
    "Azool follows the rules of Azul, the board game designed by Michael Kiesling. It uses none of that game's art or text, and is not connected with him or his publishers.",
} as const;

/** The guided first round of Azool. */
export const azoolLesson = {
  title: "Learn Azool",
  description: "Learn Azool by playing a guided round.",
  needsScript: "The guide needs JavaScript. <rules>The rules</rules> do not.",
  /** What to do before the tiles are picked, and after. Each has three lines on a phone: about 120 letters. */
  steps: {
    factory: {
      pick: "On your turn, take every tile of one color from a factory. Pick the 2 blue in factory\u00a01.",
      place: "Put them on line 2, which they fill. The factory’s other tiles slide to the center.",
    },
    floor: {
      pick:
        "Each full line will move one tile to your wall, and score. Now pick the 2 red in factory\u00a02.",
      place: "Put them on line 1. What doesn’t fit drops to the floor, and costs points.",
    },
    center: {
      pick: "You can also take a color from the center. Pick the 3 green there.",
      place:
        "Fill line 3. The first to take from the center gets the marker: it costs a floor space, but you start the next round.",
    },
    waiting: {
      pick: "A line need not be filled at once. Pick the 3 yellow.",
      place: "Put them on line 4. They will wait there for one more yellow.",
    },
    last: {
      pick: "The round ends when no tile is left. Pick the last one.",
      place:
        "A line holds one color, so it goes on line 5. Then watch your wall: tiles that touch score more.",
    },
  },
  end:
    "Now you choose. A full wall row ends the game. Final bonuses: 2 a row, 7 a column, 10 for all five of a color.",
  step: "Step {step, number} of {steps, number}",
  skip: "Skip the guide",
} as const;
