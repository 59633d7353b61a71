// Saying what changed between two states of the word game.

import { joined, plural } from "../../ui/text.js";
import { topOf, viewOf } from "./view.js";
/** @import { RoomState } from "../state.js" */

const NAMED = 3;

/** @type {(before: RoomState, state: RoomState) => string} */
export function describeMove(before, state) {
  const [old, view] = [viewOf(before), viewOf(state)];
  const round = view.finished[old.finished.length];
  // A hand's last word may end the round, and is then only among its results.
  const own = round ? round.plays[state.own[0]?.index]?.words : view.words;
  const word = old.words && own?.[old.words.length];
  const scored = word && `${word.word} scores ${word.score}.`;
  if (round) {
    const top = topOf(round, NAMED).map(
      ({ seat, others }) => `${state.name(seat)}${others} ${round.plays[seat].score}`,
    );
    const place = state.ownPlace && !state.room.outcome && `You are ${state.ownPlace}.`;
    return joined(
      [scored, `Round ${old.round} is over: ${top.join(", ") || "nobody scored"}.`, place],
      " ",
    );
  }
  if (old.round < view.round) return `The letters are ${[...view.hand].join(" ")}.`;
  if (word) return `${scored} Letters left: ${[...(view.letters ?? "")].join(" ")}.`;
  const news = view.spelled?.map((words, seat) => {
    const word = words[old.progress[seat].words];
    if (word)
      return `${state.shortName(seat)} plays ${word.word} for ${plural(word.score, "point")}.`;
    return (
      view.progress[seat].done &&
      !old.progress[seat].done &&
      `${state.shortName(seat)} has finished.`
    );
  });
  return joined(news ?? [], " ");
}
