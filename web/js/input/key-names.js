/** Names the pressed key, independently of the keyboard layout. */

const PRINTABLE_ASCII = /^[ -~]$/;
const LATIN_LETTER = /^\p{Script=Latin}$/u;

/**
 * Returns the key's name, with letters in lower case. On a non-Latin layout, it returns the Latin
 * letter of the same physical key.
 * @param {Pick<KeyboardEvent, "key" | "code" | "shiftKey">} event
 */
export function keyName({ key, code, shiftKey }) {
  if (PRINTABLE_ASCII.test(key) || LATIN_LETTER.test(key)) return key.toLowerCase();
  if (code === "Slash" && shiftKey) return "?";
  // A named key, such as Escape, may have been remapped to where a letter usually is.
  const isCharacter = !/^[A-Z]/.test(key) || key === "Process";
  return isCharacter && code.startsWith("Key") ? code.slice(3).toLowerCase() : key;
}
