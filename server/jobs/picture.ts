/** Turns an SVG picture into a PNG, which is all that chat apps show. */
import { defineJob } from "./job.ts";

const readPackaged = (file: string): Promise<Uint8Array> => Deno.readFile(new URL(import.meta.resolve(file)));

async function loadRenderer(): Promise<(svg: string) => Uint8Array> {
  const { initWasm, Resvg } = await import("@resvg/resvg-wasm");
  await initWasm(readPackaged("@resvg/resvg-wasm/index_bg.wasm") as Promise<BufferSource>);
  // The renderer sees no font but this one, so every machine draws the same picture.
  const fontBuffers = [
    await readPackaged("@fontsource/fredoka-one/files/fredoka-one-latin-400-normal.woff2"),
  ];
  return (svg) => {
    const drawing = new Resvg(svg, { font: { fontBuffers } }), image = drawing.render();
    try {
      return image.asPng();
    } finally {
      // They live in WebAssembly's memory, whose growth prompts no collection.
      image.free();
      drawing.free();
    }
  };
}

/** Loads the renderer at the first picture, and so only in a worker. */
class Painter {
  #renderer?: ReturnType<typeof loadRenderer>;

  readonly paint = async (svg: string): Promise<Uint8Array<ArrayBuffer>> =>
    (await (this.#renderer ??= loadRenderer()))(svg) as Uint8Array<ArrayBuffer>;
}

export default defineJob(import.meta.url, new Painter().paint);
