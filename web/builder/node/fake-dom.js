// Runs the page's own drawing code under Node, on a minimal DOM that serialises to markup.
import { runInThisContext } from "node:vm";
import { bundle } from "./bundler.js";

/** @param {string} text */
const escaped = (text) => text.replace(/[&<>"]/g, (char) => `&#${char.charCodeAt(0)};`);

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
 * Sets up the global `document`, and loads a language's messages.
 * @param {string} lang
 * @param {string} locale
 * @param {string} script Its compiled messages.
 */
export function installFakeDom(lang, locale, script) {
  const document = {
    documentElement: { lang, dataset: { locale } },
    createElement: (/** @type {string} */ tag) => new Element(tag),
    createElementNS: (/** @type {string} */ _, /** @type {string} */ tag) => new Element(tag),
  };
  Object.assign(globalThis, { document, DocumentFragment: Fragment });
  runInThisContext(script);
}

/**
 * Bundles and imports one of the page's modules.
 * @param {string} entry Its path, relative to web/.
 * @param {Record<string, string>} courts The URL of each court figure.
 * @returns {Promise<any>} Its exports.
 */
export async function importFromPage(entry, courts) {
  const { outputFiles } = await bundle({
    entryPoints: [entry],
    modules: { "build:courts": `export default ${JSON.stringify(courts)}` },
    format: "esm",
    // Stack traces then show this name, and not the whole data URL.
    footer: { js: `//# sourceURL=${entry}` },
    write: false,
  });
  return import(`data:text/javascript,${encodeURIComponent(outputFiles?.[0]?.text ?? "")}`);
}
