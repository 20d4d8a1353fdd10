/** Flood as the engine's package offers it. Pages import the modules themselves, to load only what they use. */
import { checked, ofType, optional, withFields } from "../arguments.ts";
import * as boards from "./board.ts";
import * as formats from "./formats/parse.ts";
import * as rules from "./game.ts";
import * as solver from "./solver/solve.ts";

export type { Board } from "./board.ts";
export type { Found, Reading } from "./formats/parse.ts";
export type { Position } from "./game.ts";
export type { Effort, Solution, SolveOptions } from "./solver/solve.ts";

const board = withFields(
  "a board, such as parseBoard(text).board",
  "width",
  "height",
  "colors",
  "start",
  "cells",
);
const position = withFields("a position, such as startPosition(board)", "color", "captured", "size");
const text = ofType("string"), color = ofType("number"), moves = ofType("string", "a string of digits");
const options = optional(withFields('an object, such as {effort: "exact"}'));

export const parseBoard: typeof formats.parseBoard = checked(formats.parseBoard, { text });
export const findBoards: typeof formats.findBoards = checked(formats.findBoards, { text });
export const withStart: typeof boards.withStart = checked(boards.withStart, { board, start: text });
export const startPosition: typeof rules.startPosition = checked(rules.startPosition, { board });
export const captures: typeof rules.captures = checked(rules.captures, { board, position, color });
export const play: typeof rules.play = checked(rules.play, { board, position, color });
export const replay: typeof rules.replay = checked(rules.replay, { board, moves });
export const outcomeOf: typeof rules.outcomeOf = checked(rules.outcomeOf, { board, position });
export const solve: typeof solver.solve = checked(solver.solve, { board, options });
