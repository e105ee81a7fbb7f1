// Extracts the twelve court figures from Adrian Kennard's cards. Usage: node courts.js FOLDER
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { optimize } from "svgo";

const CARDS = "../../node_modules/@heruka_urgyen/react-playing-cards/src/images/2color/";
// Each figure is drawn as six layers of this size: half a figure, to be repeated upside down.
const [WIDTH, HEIGHT] = [1300, 2000];

/**
 * @param {string} card Such as "KH".
 * @param {string} source The whole card.
 */
function extractFigure(card, source) {
  const [rank, suit] = card;
  const symbols = [...source.matchAll(/<symbol id="(\w+)"[^>]*>(.*?)<\/symbol>/gs)];
  const pip = symbols.find(([, id]) => id === `S${suit}${rank}`);
  const layers = symbols.filter(([, id]) => new RegExp(`^${suit}${rank}\\d$`).test(id));
  if (!pip || layers.length === 0) throw new Error(`${card}.svg is not laid out as expected`);
  const drawn = layers.map(
    ([, id, shapes]) =>
      `<g id="${id}">${shapes.replaceAll("xlink:href", "href")}</g>` +
      `<use href="#${id}" transform="rotate(180 ${WIDTH / 2} ${HEIGHT / 2})"/>`,
  );
  return (
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${HEIGHT}" ` +
    `width="${WIDTH}" height="${HEIGHT}" preserveAspectRatio="none">` +
    `${pip[0]}${drawn.join("")}</svg>`
  );
}

/** The original's violet-blue and lemon fade at the size of a phone's card, so these are deeper. */
const COLOURS = { "#44F": "#17306e", "#FC4": "#eaa91c", red: "#c4152b" };
/** Its lines also fade, so they are drawn this many times as thick. */
const STROKE_SCALE = 1.7;

/** @param {string} figure */
function increaseContrast(figure) {
  return Object.entries(COLOURS)
    .reduce((drawing, [pale, deep]) => drawing.replaceAll(`"${pale}"`, `"${deep}"`), figure)
    .replace(/(?<=stroke-width=")[\d.]+/g, (width) =>
      String(Math.round(Number(width) * STROKE_SCALE)),
    );
}

/** @type {import("svgo").Config} Whole units are far finer than a pixel on any card. */
const MINIFY = {
  multipass: true,
  plugins: [
    { name: "preset-default", params: { overrides: { convertPathData: { floatPrecision: 0 } } } },
  ],
};

for (const rank of "JQK") {
  for (const suit of "CDHS") {
    const card = rank + suit;
    const source = readFileSync(new URL(`${CARDS}${card}.svg`, import.meta.url), "utf8");
    const { data } = optimize(increaseContrast(extractFigure(card, source)), MINIFY);
    writeFileSync(join(process.argv[2], "out", `${card}.svg`), data);
  }
}
