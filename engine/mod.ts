/**
 * The rules of Color Match's three games, with their solvers and bots. No function changes its
 * arguments. Input that the rules refuse throws an `InputError`.
 * @module
 */
export { InputError } from "./errors.ts";
export * from "./flood/mod.ts";
export * from "./azool/mod.ts";
// Duel's names overlap with the other games', so they stand under one of their own.
export * as duel from "./duel/mod.ts";
