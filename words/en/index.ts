export * from "./boards.ts";
export * from "./settings.ts";
export * from "./site.ts";
export * from "./language.ts";
