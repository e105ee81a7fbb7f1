// Runs the page's own drawing code under Node, on just enough of a document to give markup.
import { runInThisContext } from "node:vm";
import { bundle } from "./bundler.js";

/** @param {string} text */
const escaped = (text) => text.replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);

class Fragment {
  /** @type {(Fragment | string)[]} */
  children = [];

  /** @param {(Fragment | string)[]} children */
  append(...children) {
    this.children.push(...children);
  }

  /** @param {(Fragment | string)[]} children */
  replaceChildren(...children) {
    this.children = children;
  }

  /** @returns {string} */
  toString() {
    return this.children.map((one) => (typeof one === "string" ? escaped(one) : one)).join("");
  }
}

class Element extends Fragment {
  attributes = "";

  /** @param {string} tag */
  constructor(tag) {
    super();
    this.tag = tag;
  }

  /** @type {(name: string, value: string) => void} */
  setAttribute(name, value) {
    this.attributes += ` ${name}="${escaped(value)}"`;
  }

  toString() {
    const opening = `<${this.tag}${this.attributes}>`;
    return this.tag === "img" ? opening : `${opening}${super.toString()}</${this.tag}>`;
  }
}

/**
 * Puts the stand-in page into a language.
 * @param {string} lang
 * @param {string} locale
 * @param {string} script Its compiled messages.
 */
export function speak(lang, locale, script) {
  const document = {
    documentElement: { lang, dataset: { locale } },
    createElement: (/** @type {string} */ tag) => new Element(tag),
    createElementNS: (/** @type {string} */ _, /** @type {string} */ tag) => new Element(tag),
  };
  Object.assign(globalThis, { document, DocumentFragment: Fragment });
  runInThisContext(script);
}

/**
 * @param {string} source A module whose imports are relative to web/.
 * @param {Record<string, string>} courts The URL of each court figure.
 * @returns {Promise<any>} Its exports.
 */
export async function importFromPage(source, courts) {
  const modules = {
    "build:entry": source,
    "build:courts": `export default ${JSON.stringify(courts)}`,
  };
  const made = await bundle({ entryPoints: ["build:entry"], modules, format: "esm", write: false });
  return import(`data:text/javascript,${encodeURIComponent(made.outputFiles?.[0]?.text ?? "")}`);
}
