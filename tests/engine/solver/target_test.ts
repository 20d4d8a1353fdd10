/**
 * Stored results carry the target and its version. If a change to the search fails these tests, raise
 * `TARGET_VERSION` and pin the new values.
 */
import { assertEquals } from "@std/assert";
import { createHash } from "node:crypto";
import { solve } from "../../../engine/flood/solver/solve.ts";
import { TARGET_VERSION, targetOf } from "../../../engine/flood/solver/target.ts";
import { boardAt } from "./support.ts";

/** Whole lines, because a change to the search seldom shows in a few counts. */
const LINES = [
  ["/level/4/otter", "2310425"],
  ["/level/7/otter", "024203041235"],
  ["/daily/2026-12-25", "0504251435342135024135"],
  ["/level/24/otter", "2131321043131304234023451213045"],
  ["/play/22x22-6-bl/otter", "241403214501250534351021430215"],
  ["/play/40x3-2-br/otter", "0101010101010"],
  ["/play/9x31-8-c/otter", "64715431403564212702341567"],
  ["/play/40x40-10-tl/otter", "6841508720142813187153089402107316931941653189674381938512703420632578149"],
];

Deno.test("the search behind the target is pinned to its version", () => {
  assertEquals(TARGET_VERSION, 1);
  for (const [path, line] of LINES) {
    assertEquals(solve(boardAt(path), { effort: "normal" }).moves, line, path);
    assertEquals(targetOf(boardAt(path)), line.length, path);
  }
});

Deno.test("the targets of level 24 are pinned", () => {
  const targets = Array.from({ length: 24 }, (_, seed) => targetOf(boardAt(`/level/24/${seed}`)));
  assertEquals(targets.join(" "), "33 32 33 34 32 32 30 31 30 33 33 32 33 33 33 33 33 34 33 33 31 31 34 32");
});

Deno.test("the normal lines of 120 boards of every shape are pinned", () => {
  const lines = Array.from({ length: 120 }, (_, i) => {
    const shape = `${3 + i * 7 % 18}x${3 + i * 5 % 17}-${3 + i % 8}-${i % 2 ? "c" : "tl"}`;
    return solve(boardAt(`/play/${shape}/${i}`), { effort: "normal" }).moves;
  });
  assertEquals(
    createHash("sha1").update(lines.join(" ")).digest("hex"),
    "1eb267c72e173c31547fd3a4aa25963c312fc0dc",
  );
});
