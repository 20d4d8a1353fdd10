/** Fills polygons with smooth edges, on a palette of at most 256 colors, and writes the result as a PNG. */
import { Buffer } from "node:buffer";
import { crc32, deflateSync } from "node:zlib";

export type Polygon = [x: number, y: number][];

/** Scan lines for each row of pixels, and so the shades along an edge. Few shades keep the file small. */
const SHADES = 4;

function chunk(type: string, data: Uint8Array): Buffer {
  const bytes = Buffer.alloc(data.length + 12);
  bytes.writeUInt32BE(data.length);
  bytes.write(type, 4);
  bytes.set(data, 8);
  bytes.writeUInt32BE(crc32(bytes.subarray(4, -4)), bytes.length - 4);
  return bytes;
}

export class Canvas {
  /** Rows as PNG has them: a zero for "no filter", then a palette index for each pixel. */
  readonly #rows: Uint8Array;
  readonly #palette: number[] = [];
  readonly #blends = new Map<number, number>();
  readonly #coverage: Float32Array;

  constructor(readonly width: number, readonly height: number, background: string) {
    this.#rows = new Uint8Array((width + 1) * height);
    this.#coverage = new Float32Array(width + 1);
    this.#index(background);
  }

  #index(color: string): number {
    const hex = color.length === 4 ? color.replace(/\w/g, "$&$&") : color;
    const rgb = parseInt(hex.slice(1), 16);
    const index = this.#palette.indexOf(rgb);
    return index >= 0 ? index : this.#palette.push(rgb) - 1;
  }

  #blend(below: number, above: number, shade: number): number {
    const key = (below << 16) | (above << 8) | shade;
    let index = this.#blends.get(key);
    if (index !== undefined) return index;
    // The end of the palette is kept for plain colors.
    if (this.#palette.length >= 230) return shade * 2 >= SHADES ? above : below;
    const channel = (shift: number): number => {
      const [from, to] = [below, above].map((color) => (this.#palette[color] >> shift) & 255);
      return Math.round(from + (to - from) * shade / SHADES) << shift;
    };
    index = this.#palette.push(channel(16) | channel(8) | channel(0)) - 1;
    this.#blends.set(key, index);
    return index;
  }

  /** Takes whole pixels. */
  rect(x: number, y: number, width: number, height: number, color: string): void {
    const index = this.#index(color);
    for (let row = y; row < y + height; row++) {
      const start = row * (this.width + 1) + 1 + x;
      this.#rows.fill(index, start, start + width);
    }
  }

  /** Polygons that wind the same way join up, and one that winds the other way cuts a hole. All lie inside. */
  fill(polygons: Polygon[], color: string): void {
    const index = this.#index(color);
    const top = Math.floor(Math.min(...polygons.flat().map(([, y]) => y)));
    // Each crossing of a scan line by an edge is one number: x in 1/256 pixels, and the direction in bit 0.
    const crossings: number[][] = [];
    for (const polygon of polygons) {
      for (let i = 0; i < polygon.length; i++) {
        const [x0, y0] = polygon[i], [x1, y1] = polygon[(i + 1) % polygon.length];
        const end = Math.round((Math.max(y0, y1) - top) * SHADES);
        for (let line = Math.round((Math.min(y0, y1) - top) * SHADES); line < end; line++) {
          const x = x0 + (x1 - x0) * (top + (line + 0.5) / SHADES - y0) / (y1 - y0);
          (crossings[line] ??= []).push(Math.round(x * 256) * 2 + (y1 > y0 ? 1 : 0));
        }
      }
    }
    // Holds the change in coverage from each pixel to the next, so that a span costs the same at any length.
    const steps = this.#coverage;
    for (let row = 0; row * SHADES < crossings.length; row++) {
      let left = this.width, right = 0;
      for (let line = row * SHADES; line < (row + 1) * SHADES; line++) {
        let winding = 0;
        for (const crossing of crossings[line]?.sort((a, b) => a - b) ?? []) {
          const wasInside = winding !== 0;
          winding += crossing & 1 ? 1 : -1;
          if (wasInside === (winding !== 0)) continue;
          const x = crossing >> 9, part = ((crossing >> 1) & 255) / 256, sign = wasInside ? -1 : 1;
          steps[x] += sign * (1 - part);
          steps[x + 1] += sign * part;
          left = Math.min(left, x);
          right = Math.max(right, x + 1);
        }
      }
      const start = (top + row) * (this.width + 1) + 1;
      for (let x = left, covered = 0; x <= right; x++) {
        covered += steps[x];
        steps[x] = 0;
        const shade = (covered + 0.5) | 0;
        if (shade >= SHADES) this.#rows[start + x] = index;
        else if (shade > 0) this.#rows[start + x] = this.#blend(this.#rows[start + x], index, shade);
      }
    }
  }

  png(): Uint8Array<ArrayBuffer> {
    const header = Buffer.alloc(13);
    header.writeUInt32BE(this.width, 0);
    header.writeUInt32BE(this.height, 4);
    header.set([8, 3], 8); // 8 bits a pixel, from a palette
    return new Uint8Array(Buffer.concat([
      Buffer.from("\x89PNG\r\n\x1a\n", "latin1"),
      chunk("IHDR", header),
      chunk("PLTE", Uint8Array.from(this.#palette.flatMap((rgb) => [rgb >> 16, rgb >> 8, rgb]))),
      chunk("IDAT", deflateSync(this.#rows)),
      chunk("IEND", new Uint8Array()),
    ]));
  }
}
