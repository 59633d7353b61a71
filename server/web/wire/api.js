// The server's HTTP routes, and the password that it may want there and in `hello`.

import { load, save } from "../storage.js";

const PASSWORD = "turnhall.password";

export const password = () => load("localStorage", PASSWORD);

/** @param {string} text */
export const setPassword = (text) => save("localStorage", PASSWORD, text);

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
  const credentials = btoa(String.fromCharCode(...new TextEncoder().encode(`:${password()}`)));
  if (password()) headers.set("authorization", `Basic ${credentials}`);
  const request = { headers, ...(body && { method: "POST", body: JSON.stringify(body) }) };
  const response = await fetch(`/api/${path}?${search}`, request).catch(() => null);
  const answer = await response?.json().catch(() => null);
  if (response?.ok && answer) return answer;
  throw new ApiError(answer ?? { code: "unavailable", message: "The server cannot be reached." });
}
