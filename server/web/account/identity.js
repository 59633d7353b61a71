// Who this browser has been, and who this tab is.

import { load, save } from "../storage.js";

/** @typedef {{player: string, name: string, token: string}} Player */

const KNOWN = "turnhall.players";
const CURRENT = "turnhall.player";
const MAX_KNOWN = 12;

/** The first is who a new tab is. @returns {Player[]} */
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
 * Makes this tab that player.
 * @param {Player} who
 * @param {boolean} isMain Whether new tabs are to be that player too.
 */
export function remember({ player, name, token }, isMain) {
  const players = known();
  const index = players.findIndex((it) => it.player === player);
  const others = players.filter((it) => it.player !== player);
  others.splice(isMain ? 0 : index < 0 ? 1 : index, 0, { player, name, token });
  save("localStorage", KNOWN, JSON.stringify(others.slice(0, MAX_KNOWN)));
  save("sessionStorage", CURRENT, player);
}

/** Gives the player whom the token was for. @param {string | null | undefined} token */
export function forget(token) {
  const players = known();
  save("localStorage", KNOWN, JSON.stringify(players.filter((it) => it.token !== token)));
  return players.find((it) => it.token === token);
}
