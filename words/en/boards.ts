/** What flood boards are called. Each is a title, and fills `{board}` in other messages. */
export const boards = {
  level: "Level {level, number}",
  /** A grade is a puzzle's difficulty. */
  puzzle: "Grade {grade, number} puzzle",
  /** `date` is such as "Dec 25, 2026". */
  daily: "Daily {date}",
  /** `size` is written 12×8. */
  play: "Free play {size}",
  custom: "Custom board {size}",
  /** The cell that a game starts from. A board does not mirror, so left is left in every language. */
  starts: { tl: "Top left", tr: "Top right", bl: "Bottom left", br: "Bottom right", c: "Center" },
} as const;
