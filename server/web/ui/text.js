// Numbers and names in sentences.

/** Writes `1 pin` or `3 pins`. @type {(count: number, noun: string) => string} */
export const plural = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** Writes `Ada, Bob and Cy`, or `Ada, Bob, Cy and 9 others`. @param {string[]} names */
export function nameList(names) {
  const shown = names.length > 4 ? [...names.slice(0, 3), `${names.length - 3} others`] : names;
  return shown.length > 1 ? `${shown.slice(0, -1).join(", ")} and ${shown.at(-1)}` : shown.join("");
}

/** Both ends are included. @type {(first: number, last: number) => number[]} */
export const range = (first, last) => Array.from({ length: last - first + 1 }, (_, i) => first + i);

/** Joins the parts that are present. @type {(parts: unknown[], separator?: string) => string} */
export const joined = (parts, separator = " · ") => parts.filter(Boolean).join(separator);
