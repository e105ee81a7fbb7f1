// Draws the link preview and the manifest's screenshots. Usage: node pictures.js FOLDER
// The folder holds job.json and the court figures.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { renderPng } from "./png.js";
import { COLOUR, face, icon, rect, table, text } from "./table-drawing.js";

const folder = process.argv[2];
const read = (/** @type {string} */ name) => readFileSync(join(folder, name), "utf8");
const { view, messages } = JSON.parse(read("job.json"));
const figures = readdirSync(folder).filter((name) => name.endsWith(".svg"));
// Every figure has the ids "a", "b" and so on. They share one document here, so prefix them.
const courts = Object.fromEntries(
  figures.map((name) => {
    const card = name.slice(0, 2);
    return [card, read(name).replace(/(?<=id="|href="#)/g, card)];
  }),
);

/**
 * The felt is one flat colour, because a gradient makes the PNG much larger.
 * @type {(width: number, height: number, ...parts: string[]) => string}
 */
function onFelt(width, height, ...parts) {
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}">
    ${rect({ x: 0, y: 0, width, height }, 0, `fill="${COLOUR.felt}"`)}${parts.join("")}</svg>`;
}

/** @type {(y: number, width: number, tools: Record<string, number>) => string} */
function toolbar(y, width, tools) {
  const icons = Object.entries(tools).map(([name, x]) => icon(name, x, y + 24, COLOUR.black));
  return rect({ x: 0, y, width, height: 48 }, 0, `fill="${COLOUR.surface}"`) + icons.join("");
}

/** @param {number} x */
function title(x) {
  return text(messages["page.name"], x, 34, 30, `fill="${COLOUR.title}" text-anchor="middle"`);
}

function preview() {
  const fan = ["AS", "JH", "QH", "KH"].map((card, index) => {
    const transform = `translate(270 1050) rotate(${(index - 1.5) * 8.5}) translate(-75 -700) scale(1.5)`;
    return `<g transform="${transform}">${face(card, { height: 140, large: true, courts })}</g>`;
  });
  return onFelt(
    1200,
    630,
    rect({ x: 0, y: 0, width: 540, height: 630 }, 0, 'fill="#143e2d"'),
    text(messages["page.name"], 270, 200, 180, 'fill="#fff" text-anchor="middle"'),
    text(messages["page.tagline"], 270, 276, 44, `fill="${COLOUR.gold}" text-anchor="middle"`),
    ...fan,
    table(view, { x: 585, y: 8, width: 570, height: 614, upright: true }, courts),
  );
}

function narrow() {
  return onFelt(
    390,
    700,
    toolbar(0, 390, { deal: 234, down: 278, settings: 322, more: 366 }),
    title(44),
    table(view, { x: 0, y: 48, width: 390, height: 596, upright: true }, courts),
    toolbar(652, 390, { restart: 49, undo: 146, redo: 244, hint: 341 }),
  );
}

function wide() {
  const menus = { deal: 1000, down: 1040, calendar: 1100, chart: 1150, settings: 1200, more: 1250 };
  return onFelt(
    1280,
    720,
    toolbar(0, 1280, menus),
    title(52),
    table(view, { x: 0, y: 48, width: 1280, height: 624, upright: false }, courts),
    toolbar(672, 1280, { restart: 1000, undo: 1130, redo: 1190, hint: 1250 }),
  );
}

/** @type {[name: string, svg: string, pixels: number][]} */
const PICTURES = [
  ["preview", preview(), 1200],
  ["narrow", narrow(), 390],
  ["wide", wide(), 1280],
];
for (const [name, svg, pixels] of PICTURES)
  writeFileSync(join(folder, "out", `${name}.png`), renderPng(svg, pixels));
