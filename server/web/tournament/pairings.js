// One round's pairings on a tournament's page: who is awaited, what can be watched, and the results.

import { button } from "../ui/controls.js";
import { classes, h } from "../ui/dom.js";
import { joined } from "../ui/text.js";
/** @import { Child, VNode } from "../ui/dom.js" */
/** @import { TournamentState } from "./state.js" */

/** Says what a pairing is waiting for, or what is unusual about it.
 * @type {(state: TournamentState, pairing: Wire.Pairing) => string} */
export function pairingNote(state, { entrants, places, playing, hidden, absent = [], note }) {
  const missing = state.names(absent.map((seat) => entrants[seat]));
  if (places) return joined([note, missing && entrants.length > 2 && `${missing} did not come`]);
  if (state.wire.phase === "finished") return "Not played out";
  if (!playing) return missing ? `Waiting for ${missing}` : "About to begin";
  return joined([hidden ? "Playing, unseen until the round ends" : "Playing", note]);
}

/** @type {(pairing: Wire.Pairing, seat: number) => string | number | undefined} */
function resultOf({ places, scores, entrants }, seat) {
  if (scores || !places || entrants.length < 2) return scores?.[seat];
  return places[seat] > 1 ? "0" : places[1 - seat] > 1 ? "1" : "½";
}

/**
 * @param {TournamentState} state
 * @param {Wire.Pairing[]} pairings They are of one round.
 * @param {{most: number, more: Child, watch: (room: string) => void, correct?: (pairing: Wire.Pairing) => void}} options
 * @returns {VNode}
 */
export function roundCard(state, pairings, { most, more, watch, correct }) {
  const title = state.roundName(pairings[0].round);
  /** @param {Wire.Pairing} pairing */
  const row = (pairing) => {
    const { id, entrants, room, playing, hidden, places, matches = [] } = pairing;
    const [who, isOwn] = [state.names(entrants), entrants.includes(state.player ?? "")];
    const seats = entrants.map((entrant, seat) =>
      h(
        "div.score-row",
        h("span.ellipsis", h("bdi", state.name(entrant))),
        h("strong", resultOf(pairing, seat)),
      ),
    );
    const replays = matches.map((match, index) => {
      const label = `Replay ${matches.length > 1 ? `${index + 1} of ` : "of "}${who}`;
      return h(
        "a.text-button",
        { href: `/m/${match}`, "aria-label": label },
        index ? index + 1 : "Replay",
      );
    });
    return h(
      "li.inline",
      { key: id, class: classes({ own: isOwn, late: !places && !playing }) },
      h("div", seats, h("p.secondary", pairingNote(state, pairing))),
      !hidden && h("div.wrap", replays),
      room &&
        playing &&
        !hidden &&
        !isOwn &&
        button("Watch", () => watch(room), { "aria-label": `Watch ${who}` }),
      correct &&
        room &&
        button("✎", () => correct(pairing), {
          class: "icon",
          "aria-label": `Set the result of ${who}`,
        }),
    );
  };
  // Rows keep their order, so that none moves under a finger. Of a long list the open ones are shown.
  const isWanted = (/** @type {Wire.Pairing} */ it) => it.entrants.includes(state.player ?? "");
  const first =
    pairings.length > most
      ? [...state.open.filter((it) => pairings.includes(it)), ...pairings]
      : pairings;
  const shown = new Set([...pairings.filter(isWanted), ...[...new Set(first)].slice(0, most)]);
  return h(
    "section.card.pairings",
    { "aria-label": title },
    h("h2", title),
    h("ul", [...shown].map(row)),
    pairings.length > shown.size && more,
  );
}
