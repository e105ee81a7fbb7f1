/**
 * A list of listeners, called in the order in which they were added.
 * @template {unknown[]} Values
 * @typedef {{on(listener: (...values: Values) => void): void, emit(...values: Values): void}} Signal
 */

/**
 * @template {unknown[]} Values
 * @returns {Signal<Values>}
 */
export function signal() {
  /** @type {((...values: Values) => void)[]} */
  const listeners = [];
  return {
    on: (listener) => void listeners.push(listener),
    emit(...values) {
      for (const listener of listeners) listener(...values);
    },
  };
}
