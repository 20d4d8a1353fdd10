export * from "./boards.ts";
export * from "./settings.ts";
export * from "./site.ts";
export * from "./language.ts";
export * from "./errors.ts";
export * from "./gameErrors.ts";
