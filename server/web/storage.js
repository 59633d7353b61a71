// What the browser keeps between visits.

/** Stands in where storage is turned off, until the page is closed. @type {Map<string, string>} */
const memory = new Map();

/**
 * @param {"localStorage" | "sessionStorage"} place
 * @param {string} key
 * @returns {string | null}
 */
export function load(place, key) {
  try {
    return window[place].getItem(key) ?? memory.get(key) ?? null;
  } catch {
    return memory.get(key) ?? null;
  }
}

/** @type {(place: "localStorage" | "sessionStorage", key: string, value: string) => void} */
export function save(place, key, value) {
  try {
    window[place].setItem(key, value);
  } catch {
    memory.set(key, value);
  }
}
