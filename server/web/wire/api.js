// The server's HTTP routes, and the password that it may want there and in `hello`.

import { load, save } from "../storage.js";

const PASSWORD = "turnhall.password";
const UNREACHABLE = { code: "unavailable", message: "The server cannot be reached." };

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
  try {
    return await (await answered(`/api/${path}?${search}`, request)).json();
  } catch (error) {
    if (!(error instanceof ApiError)) throw new ApiError(UNREACHABLE);
    if (error.code !== "bad_password" || !hasOtherPassword(tried)) throw error;
    return api(path, { query, token, body });
  }
}

/** Fetches, and throws `ApiError` unless the server agrees.
 * @type {(url: string, request: RequestInit) => Promise<Response>} */
export async function answered(url, request) {
  const response = await fetch(url, request).catch(() => null);
  if (response?.ok) return response;
  throw new ApiError((await response?.json().catch(() => null)) ?? UNREACHABLE);
}
