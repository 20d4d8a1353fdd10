import { assert, assertEquals } from "@std/assert";
import * as fc from "fast-check";
import { placeMarkers } from "../../../components/site/markers.ts";

Deno.test("a chart's markers stay inside it and never overlap, and all are kept while they fit", () => {
  const wish = fc.record({ x: fc.integer({ min: 10, max: 300 }), weight: fc.nat(9) });
  fc.assert(
    fc.property(fc.array(wish, { maxLength: 60, size: "max" }), (wishes) => {
      wishes.sort((a, b) => a.x - b.x);
      const placed = placeMarkers(wishes, 17, 10, 300);
      const edges = [10 - 8.5, ...placed.map(({ center }) => center), 300 + 8.5];
      for (let i = 1; i < edges.length; i++) assert(edges[i] - edges[i - 1] > 17 - 1e-9, `${edges}`);
      if (wishes.length <= 17) assertEquals(placed.length, wishes.length);
      const heaviest = (list: typeof wishes) => Math.max(...list.map(({ weight }) => weight));
      assertEquals(heaviest(placed), heaviest(wishes));
    }),
    { seed: 13, numRuns: 300 },
  );
});

Deno.test("a lone marker stays in its place, and a crowd spreads evenly about its own", () => {
  const wishes = [40, 148, 150, 152].map((x) => ({ x, weight: 1 }));
  assertEquals(placeMarkers(wishes, 20, 0, 300).map(({ center }) => center), [40, 130, 150, 170]);
});
