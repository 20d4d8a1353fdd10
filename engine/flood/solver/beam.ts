/** Beam search that ranks a position by how far its reached regions are from the start. */
import type { Graph } from "./graph.ts";

/** Yields the depth reached, and returns a finishing line. */
export function* beam(graph: Graph, width: number): Generator<number, string> {
  const { colors, size, words, color, distance, first, neighbors } = graph;
  const ofColor = new Int32Array(colors * words);
  for (let r = 0; r < size; r++) ofColor[color[r] * words + (r >> 5)] |= 1 << r;
  interface Node {
    sets: Int32Array;
    score: number;
    hash: number;
    left: number;
    line: string;
  }
  const root = new Int32Array(2 * words);
  for (let r = 0; r < graph.bordering; r++) root[words + (r >> 5)] = root[r >> 5] |= 1 << r;
  let layer: Node[] = [{ sets: root, score: 0, hash: 0, left: graph.present, line: "" }];
  for (let depth = 0;; depth++) {
    const next = new Map<number, Node>();
    for (const node of layer) {
      if (node.left === 0) return node.line;
      let clears = -1;
      for (let c = 0; c < colors && clears < 0; c++) {
        let open = 0;
        for (let w = 0; w < words; w++) open |= ofColor[c * words + w] & ~node.sets[w];
        if (!open && node.left >> c & 1) clears = c;
      }
      for (let c = 0; c < colors; c++) {
        if (clears >= 0 && c !== clears) continue;
        const sets = node.sets.slice();
        let { score, hash, left } = node;
        for (let w = 0; w < words; w++) {
          let bits = sets[words + w] & ofColor[c * words + w];
          sets[words + w] ^= bits;
          for (; bits; bits &= bits - 1) {
            const r = w * 32 + 31 - Math.clz32(bits & -bits);
            for (let link = first[r]; link < first[r + 1]; link++) {
              const n = neighbors[link];
              if (sets[n >> 5] >> n & 1) continue;
              sets[n >> 5] |= 1 << n;
              sets[words + (n >> 5)] |= 1 << n;
              score += distance[n];
              hash ^= Math.imul((n + 1) * (n + 77777), 0x9e3779b1) >>> 2;
            }
          }
        }
        if (clears >= 0) {
          left ^= 1 << c;
          score += 50;
        }
        if (score > node.score) next.set(hash ^ left, { sets, score, hash, left, line: node.line + c });
      }
    }
    layer = [...next.values()].sort((a, b) => b.score - a.score).slice(0, width);
    yield depth;
  }
}
