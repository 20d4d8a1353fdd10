export * from "./site.ts";
export * from "./language.ts";
