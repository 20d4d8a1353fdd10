import { assert, assertEquals } from "@std/assert";
import * as culori from "culori";
import { COLOR_FILLS, COLOR_NAMES, inkOn } from "../../engine/colors.ts";
import { readText } from "../../tasks/files.ts";

function palette(name: string): string[] {
  return readText("styles/site/palettes.css").split(`"${name}"`)[1].split("}")[0].match(/#\w{6}/g)!;
}

const PALETTES = {
  calm: [...COLOR_FILLS],
  bold: palette("bold"),
  soft: palette("soft"),
  "red-green": palette("red-green"),
};
const distance = culori.differenceCiede2000();

const RED_GREEN = [culori.filterDeficiencyDeuter(1), culori.filterDeficiencyProt(1)];

/** The distance between the two most alike of the six main colors, for the worst of `visions`. */
function closestPair(fills: string[], visions = RED_GREEN): number {
  return Math.min(...visions.flatMap((see) => {
    const seen = fills.slice(0, 6).map((fill) => culori.clampRgb(see(culori.rgb(fill))));
    return seen.flatMap((one, i) => seen.slice(0, i).map((another) => distance(one, another)));
  }));
}

Deno.test("in every palette a color is nearest to its own name, and its symbol shows", () => {
  const nearest = culori.nearest([...COLOR_FILLS.keys()], distance, (color: number) => COLOR_FILLS[color]);
  for (const [name, fills] of Object.entries(PALETTES)) {
    assertEquals(fills.map((fill) => COLOR_NAMES[nearest(fill)[0]]), [...COLOR_NAMES], name);
    for (const [color, fill] of fills.entries()) assert(culori.wcagContrast(fill, inkOn(color)) >= 4.5, fill);
  }
});

Deno.test("the palette for red-green color blindness keeps its colors furthest apart", () => {
  const [calm, bold, soft, redGreen] = Object.values(PALETTES).map((fills) => closestPair(fills));
  assert(soft > 15 && bold > 18 && redGreen > Math.max(27, calm), `${soft}, ${bold}, ${redGreen}`);
});

Deno.test("the default palette keeps 17 units between any two colors, for every kind of vision", () => {
  const closest = closestPair(PALETTES.calm, [
    (color) => color,
    ...RED_GREEN,
    culori.filterDeficiencyTrit(1),
  ]);
  assert(closest >= 17, `${closest}`);
});
