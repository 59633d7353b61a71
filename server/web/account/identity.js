// The players saved in this browser, and which of them this tab uses.

import { load, save } from "../storage.js";
import { api } from "../wire/api.js";

/** @typedef {{player: string, name: string, token: string}} Player */

const KNOWN = "turnhall.players";
const CURRENT = "turnhall.player";
const MAX_KNOWN = 12;

/** The token that this page has had put in the cookie. */
let inCookie = "";

/** A new tab signs in as the first of these. @returns {Player[]} */
export function known() {
  try {
    /** @type {Player[]} */
    const players = JSON.parse(load("localStorage", KNOWN) ?? "[]");
    return players.filter((player) => player?.token);
  } catch {
    return [];
  }
}

/** @returns {Player | undefined} */
export function current() {
  const players = known();
  return players.find(({ player }) => player === load("sessionStorage", CURRENT)) ?? players[0];
}

/**
 * Saves a player as this tab's.
 * @param {Player} who
 * @param {boolean} isMain If true, new tabs also sign in as this player.
 */
export function remember({ player, name, token }, isMain) {
  const players = known();
  const index = players.findIndex((it) => it.player === player);
  const others = players.filter((it) => it.player !== player);
  others.splice(isMain ? 0 : index < 0 ? 1 : index, 0, { player, name, token });
  save("localStorage", KNOWN, JSON.stringify(others.slice(0, MAX_KNOWN)));
  save("sessionStorage", CURRENT, player);
  if (others[0].token === inCookie) return;
  inCookie = others[0].token;
  api("remember", { token: inCookie, body: {} }).catch(() => (inCookie = ""));
}

/** Safari empties `localStorage` after a week without a visit, so the server also keeps the first player
 * in a cookie. This gets them back. @returns {Promise<Player | undefined>} */
export async function recall() {
  /** @type {Player | undefined} */
  const found = await api("remember", { body: {} }).catch(() => undefined);
  if (found?.token) remember(found, true);
  return current();
}

/** Deletes and returns the player with this token. @param {string | null | undefined} token */
export function forget(token) {
  const players = known();
  save("localStorage", KNOWN, JSON.stringify(players.filter((it) => it.token !== token)));
  return players.find((it) => it.token === token);
}
