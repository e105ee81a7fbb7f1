// Renders SVG in 256 colours, which makes a PNG a third of the size. write_pngs.py packs the result.
import { readFileSync } from "node:fs";
import { initWasm, Resvg } from "@resvg/resvg-wasm";

const COLOURS = 256;
const FONT = "@fontsource/barlow-condensed/files/barlow-condensed-latin-600-normal.woff2";

/** @param {string} path */
const fromPackage = (path) => readFileSync(new URL(`../../node_modules/${path}`, import.meta.url));

await initWasm(fromPackage("@resvg/resvg-wasm/index_bg.wasm"));

/**
 * @param {string} svg
 * @param {number} width
 * @returns {Buffer} The width and height, a palette of RGBA, and an index for each pixel.
 */
export function rasterise(svg, width) {
  const font = { fontBuffers: [fromPackage(FONT)] };
  const image = new Resvg(svg, { fitTo: { mode: "width", value: width }, font }).render();
  const pixels = new Uint32Array(Uint8Array.from(image.pixels).buffer);
  const { palette, indexOf } = choosePalette(pixels);
  const size = Buffer.alloc(8);
  size.writeUInt32BE(image.width, 0);
  size.writeUInt32BE(image.height, 4);
  const indices = Uint8Array.from(pixels, (pixel) => indexOf.get(pixel) ?? 0);
  return Buffer.concat([size, Uint8Array.from(palette.flatMap(straightened)), indices]);
}

/**
 * Takes, again and again, the colour whose pixels are worst served by those taken so far.
 * @param {Uint32Array} pixels
 */
function choosePalette(pixels) {
  /** @type {Map<number, number>} */
  const counts = new Map();
  for (const pixel of pixels) counts.set(pixel, (counts.get(pixel) ?? 0) + 1);
  const colours = [...counts].map(([pixel, count]) => {
    const rgba = [0, 8, 16, 24].map((shift) => (pixel >>> shift) & 255);
    return { pixel, count, rgba, error: 2 ** 18, index: 0 };
  });
  const palette = Array.from({ length: COLOURS }, (_, index) => {
    const { rgba } = colours.reduce((worst, colour) =>
      colour.count * colour.error > worst.count * worst.error ? colour : worst,
    );
    for (const colour of colours) {
      let error = 0;
      for (let part = 0; part < 4; part++) error += (colour.rgba[part] - rgba[part]) ** 2;
      if (error < colour.error) Object.assign(colour, { error, index });
    }
    return rgba;
  });
  return { palette, indexOf: new Map(colours.map(({ pixel, index }) => [pixel, index])) };
}

/** resvg's colours are multiplied by their opacity, and a PNG's are not. @param {number[]} rgba */
function straightened([red, green, blue, alpha]) {
  return [...[red, green, blue].map((part) => Math.round((part * 255) / (alpha || 1))), alpha];
}
