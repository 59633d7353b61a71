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

/** Cuts a long name short, after a whole word if it has one that fits.
 * @type {(name: string, most?: number) => string} */
export function shortName(name, most = 20) {
  const letters = [...name];
  if (letters.length <= most) return name;
  const start = letters.slice(0, most).join("");
  return `${start.match(/^(.{6,})\s/u)?.[1] ?? letters.slice(0, most - 1).join("")}…`;
}

/** @type {(tag?: string) => string | undefined} */
export const hashed = (tag) => tag && `#${tag}`;

/** Two people with the same name differ by their tags, which a narrow place must not cut off.
 * @type {(name: string, tag?: string | false) => string} */
export const withTag = (name, tag) => (tag ? `${shortName(name, 10)} #${tag}` : name);

const ORDINALS = new Intl.PluralRules("en", { type: "ordinal" });
/** @type {Record<string, string | undefined>} */
const SUFFIXES = { one: "st", two: "nd", few: "rd" };

/** Writes `1st` or `12th`. @param {number} place */
export const ordinal = (place) => `${place}${SUFFIXES[ORDINALS.select(place)] ?? "th"}`;
