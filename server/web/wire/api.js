// The server's HTTP routes, and the password that it may want there and in `hello`.

import { load, save } from "../storage.js";

const PASSWORD = "turnhall.password";

export const password = () => load("localStorage", PASSWORD);

/** @param {string} text */
export const setPassword = (text) => save("localStorage", PASSWORD, text);

/** A link's password, which is tried only if the one that is kept fails. @type {string | null} */
let spare = null;

/** An invitation may be older than the password that is kept. @param {string} text */
export function offerPassword(text) {
  if (!password()) setPassword(text);
  else if (text !== password()) spare = text;
}

/** Says if there is another password to try, now that this one has failed. @param {string | null} failed */
export function hasOtherPassword(failed) {
  if (spare !== null && failed === password()) setPassword(spare);
  spare = null;
  return failed !== password();
}

/** The server refused a request, or did not answer it. */
export class ApiError extends Error {
  /** @param {{code: string, message: string}} refusal */
  constructor({ code, message }) {
    super(message);
    this.code = code;
  }
}

/**
 * Returns a route's JSON, or throws `ApiError`.
 * @template T
 * @param {string} path
 * @param {{query?: Record<string, unknown>, token?: string, body?: object}} options
 * @returns {Promise<T>}
 */
export async function api(path, { query = {}, token, body } = {}) {
  const given = Object.entries(query).filter(([, value]) => value != null);
  const search = new URLSearchParams(given.map(([name, value]) => [name, String(value)]));
  const headers = new Headers(token ? { "turnhall-token": token } : {});
  const tried = password();
  const credentials = btoa(String.fromCharCode(...new TextEncoder().encode(`:${tried}`)));
  if (tried) headers.set("authorization", `Basic ${credentials}`);
  const request = { headers, ...(body && { method: "POST", body: JSON.stringify(body) }) };
  const response = await fetch(`/api/${path}?${search}`, request).catch(() => null);
  const answer = await response?.json().catch(() => null);
  if (response?.ok && answer) return answer;
  if (answer?.code === "bad_password" && hasOtherPassword(tried))
    return api(path, { query, token, body });
  throw new ApiError(answer ?? { code: "unavailable", message: "The server cannot be reached." });
}
