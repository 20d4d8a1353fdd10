/** Flood's part of the Stats page. */
export const floodStats = {
  table: "Games by board",
  board: "Board",
  /** Four narrow columns on a phone: about 6 letters each. The last two are counts of moves. */
  columns: { games: "Games", wins: "Wins", average: "Avg.", best: "Best" },
  grade: "Grade <figure>{grade, number}</figure> of {last, number}",

  trend: "Moves over target",
  /** These counts of moves may have a decimal. */
  average:
    "On average, {side, select, over {{moves, plural, one {# move} other {# moves}} over target} under {{moves, plural, one {# move} other {# moves}} under target} other {on target}}.",
  lately:
    "Lately {side, select, over {{moves, plural, one {# move} other {# moves}} over target} under {{moves, plural, one {# move} other {# moves}} under target} other {on target}}; before that, {sideBefore, select, over {{movesBefore, plural, one {# move} other {# moves}} over target} under {{movesBefore, plural, one {# move} other {# moves}} under target} other {on target}}.",
  bar:
    "{side, select, over {{moves, plural, one {# move} other {# moves}} over target} under {{moves, plural, one {# move} other {# moves}} under target} other {on target}}",
  legend: {
    win: "A bar for each recent win without help. Lower is better.",
    day: "A bar for each day on which you won without help. Lower is better.",
  },

  /** Under a board's name: its colors, and where it starts. */
  settings:
    "{colors, plural, one {# color} other {# colors}}, {start, select, tl {top left} tr {top right} bl {bottom left} br {bottom right} c {center} other {cell {cell, number}}}",
  puzzles: "Grade {grade, number} puzzles",
  /** The row for all daily boards. */
  daily: "Daily",
  /** A game in the history. */
  line: "{moves, plural, one {# move} other {# moves}}, target {target, number}",
} as const;
