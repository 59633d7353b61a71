// The host's requests, and the session that proves who makes them.

import { load, save } from "../storage.js";
import { notify } from "../ui/shell.js";
import { ApiError, answered } from "../wire/api.js";

/**
 * These mirror `turnhall_protocol::admin`.
 * @typedef {{link: string, qr: string, network?: string}} JoinLink
 * @typedef {{name: string, listening: string, links: JoinLink[], devices: number, online: number,
 *   backups: boolean, password?: string}} Overview
 * @typedef {{id: string, name: string, tag: string, since: number, guest_of?: string,
 *   banned?: boolean, online?: boolean}} Person
 */

const SESSION = "turnhall.desk";

export const hasSession = () => Boolean(load("localStorage", SESSION));
export const endSession = () => save("localStorage", SESSION, "");

/** Trades a one-time key or the host token for a session, or throws `ApiError`. @param {string} key */
export async function openSession(key) {
  const response = await answered("/api/desk", { method: "POST", body: JSON.stringify({ key }) });
  save("localStorage", SESSION, (await response.json()).session);
}

/** @type {(path: string, body?: object) => Promise<Response>} */
async function post(path, body) {
  const session = load("localStorage", SESSION);
  const headers = { authorization: `Bearer ${session}` };
  try {
    return await answered(path, { method: "POST", headers, body: JSON.stringify(body) });
  } catch (error) {
    const isRefused = error instanceof ApiError && error.code === "bad_token";
    if (isRefused && session === load("localStorage", SESSION)) endSession();
    throw error;
  }
}

/**
 * Returns the reply, or throws `ApiError`.
 * @template T
 * @param {{type: string, [field: string]: unknown}} request
 * @returns {Promise<T>}
 */
export const admin = async (request) => (await post("/api/admin", request)).json();

export const backup = async () => (await post("/api/admin/backup")).blob();

/** Says why a request failed. A reply that is cut short is no `ApiError`. @param {unknown} error */
export const reasonFor = (error) =>
  error instanceof ApiError ? error.message : "The server's answer was cut short. Try again.";

/** Gives undefined, and shows why, if the request fails.
 * @type {<T>(request: Promise<T>) => Promise<T | undefined>} */
export const orNotice = (request) => request.catch((error) => void notify(reasonFor(error)));
