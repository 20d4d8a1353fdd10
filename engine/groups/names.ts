/** The names of a group's members, no two of which may read alike. */
import { numbered } from "../name.ts";

/** What is left of a name without its case, its spacing and the many ways in which Unicode can spell it. */
function likenessOf(name: string): string {
  // Lower case first, or the capital ẞ would not become SS.
  return name.normalize("NFKD").toLowerCase().toUpperCase().normalize("NFKD")
    .replace(/[\s\p{Default_Ignorable_Code_Point}]/gu, "");
}

export function isSameName(a: string, b: string): boolean {
  return likenessOf(a) === likenessOf(b);
}

/** The names, with a number after each that repeats an earlier one. */
export function distinctNames(names: string[]): string[] {
  const likenesses = names.map(likenessOf), taken = new Set(likenesses);
  return names.map((name, i) => {
    if (likenesses.indexOf(likenesses[i]) === i) return name;
    let nth = 2;
    while (taken.has(likenessOf(numbered(name, nth)))) nth++;
    taken.add(likenessOf(numbered(name, nth)));
    return numbered(name, nth);
  });
}
