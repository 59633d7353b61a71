// What the browser keeps between visits.

/** Values are kept here where storage is turned off. @type {Map<string, string>} */
const memory = new Map();

/**
 * @param {"localStorage" | "sessionStorage"} area
 * @param {string} key
 * @returns {string | null}
 */
export function load(area, key) {
  try {
    return window[area].getItem(key) ?? memory.get(key) ?? null;
  } catch {
    return memory.get(key) ?? null;
  }
}

/** @type {(area: "localStorage" | "sessionStorage", key: string, value: string) => void} */
export function save(area, key, value) {
  try {
    window[area].setItem(key, value);
  } catch {
    memory.set(key, value);
  }
}
