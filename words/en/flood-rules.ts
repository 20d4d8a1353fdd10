/** Flood's rules page. */
export const floodRules = {
  description: "Flood the board with one color, in as few moves as you can.",
  aim: "Make the whole board one color. Tap any cell or button to pick its color.",
  /** Under four pictures of one game. */
  steps: {
    start: "You start in the corner with the ring.",
    yellow: "Pick Yellow: the yellow cells next to you join you.",
    green: "Pick Green, and you grow again.",
    end: "Blue, then Cyan. One color wins!",
  },
  step: "Step {step, number}",
  /** A button that starts a game. */
  play: "Play",
  par: "Par",
  aboutPar:
    "Par is the most moves that you may use. Every pick is a move, even one that takes nothing. Each level that we deal can be won with two moves to spare. A <puzzles>puzzle</puzzles> has no move to spare.",
  target: "Target and stars",
  aboutTarget:
    "The target is how many moves our computer needs. Match it for three stars, or come close for two. Any other win earns one. After a hint, the solution, the review or a replay, a win on that board still counts, but earns no stars.",
  colors: "Colors and symbols",
  aboutColors:
    "In <settings>Settings</settings>, you can change the colors, or show each color's symbol on the board.",
  /** Keys on a keyboard. The letters stay as they are. */
  keyNames: {
    digits: "1 to 9, 0",
    undo: "Z or U",
    arrows: "Arrows",
    enter: "Enter",
    step: "← → or K J",
    ends: "↑ ↓ or Home End",
  },
  keyUses: {
    pick: "Pick a color, in the order of the buttons",
    explore: "Tab to the board, then move from cell to cell",
    pickCell: "Pick that cell's color",
    step: "In a replay or a review, go back or on one move",
    ends: "Go to its start or its end",
  },
} as const;
