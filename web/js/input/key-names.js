/** Which key was meant, on any layout. */

const PRINTABLE_ASCII = /^[ -~]$/;
const LATIN_LETTER = /^\p{Script=Latin}$/u;

/**
 * A letter comes in lower case. On a layout with another script, it is the Latin letter that is
 * printed on the same key.
 * @param {Pick<KeyboardEvent, "key" | "code" | "shiftKey">} event
 */
export function keyName({ key, code, shiftKey }) {
  if (PRINTABLE_ASCII.test(key) || LATIN_LETTER.test(key)) return key.toLowerCase();
  if (code === "Slash" && shiftKey) return "?";
  // A key with a name, such as Escape, may have been put where a letter usually is.
  const isCharacter = !/^[A-Z]/.test(key) || key === "Process";
  return isCharacter && code.startsWith("Key") ? code.slice(3).toLowerCase() : key;
}
