//! The word game on the full screen: spelling from tiles, and the reveal after each round.

mod results;
mod tiles;

use turnhall_protocol::words::View;
use turnhall_protocol::{Phase, View as AnyView};

use self::results::Results;
use self::tiles::Tiles;
use crate::terminal::games::words::progress::{is_playing, spelled};
use crate::terminal::games::{Board, Response, RoomView, Transition};
use crate::terminal::ui::text::counted;
use crate::terminal::ui::{Hint, Pane, Press};

#[derive(Default)]
pub struct WordsBoard {
    tiles: Tiles,
    rounds_seen: Option<usize>,
    is_paused: bool,
    /// While this is set, a finished round is shown in place of the hand.
    results: Option<Results>,
}

impl Board for WordsBoard {
    fn width(&self) -> i32 {
        54
    }

    fn show(&mut self, room: &RoomView) {
        let Some(view) = view(room) else { return };
        self.tiles.show(view);
        let finished = view.finished.len();
        let is_new = self.rounds_seen.replace(finished).is_some_and(|seen| seen < finished);
        let was_paused = std::mem::replace(&mut self.is_paused, room.is_paused());
        if is_new && waits_for_key(room) || is_between_hands(room) {
            self.results = self.results.filter(|_| !is_new).or(Results::latest(view));
        } else if was_paused {
            self.results = None;
        }
    }

    fn draw(&self, room: &RoomView, _: Option<Transition>, pane: &mut Pane) {
        let Some(view) = view(room) else { return };
        let mut pane = pane.middle(pane.width().min(76) - 2, pane.height().min(24));
        if let Some(results) = &self.results {
            return results.draw(view, room, &mut pane);
        }
        self.tiles.draw_rack(view, room, &mut pane);
        let mut below = pane.part(0, 6, pane.width(), pane.height());
        let spelled = spelled(view, &room.names(), below.width().max(0) as usize);
        match Results::latest(view).filter(|_| !waits_for_key(room) && !self.tiles.is_begun(view)) {
            _ if !spelled.is_empty() => {
                (1..).zip(spelled).for_each(|(y, line)| _ = below.put(0, y, line))
            }
            Some(results) => results.draw(view, room, &mut below),
            None => self.tiles.draw_words(view, room, &mut below),
        }
    }

    fn press(&mut self, press: Press, room: &RoomView) -> Response {
        let Some(view) = view(room) else { return Response::Ignored };
        let is_over = is_between_hands(room);
        match (&mut self.results, press) {
            (Some(_), Press::Enter | Press::Char(' ')) if !is_over => self.results = None,
            (Some(results), _) => return results.press(press, view),
            (None, Press::Left) => self.results = Results::latest(view),
            (None, _) if is_over => return Response::Ignored,
            (None, _) => return self.tiles.press(press, room),
        }
        Response::Taken
    }

    fn hints(&self, room: &RoomView) -> Vec<Hint> {
        let Some(view) = view(room) else { return Vec::new() };
        let Some(results) = &self.results else {
            let keys = [("Enter", "play the word"), ("Space", "shuffle"), (".", "end the hand")];
            let may_play = is_playing(view, room.own_seats().next());
            return if may_play { Hint::list(&keys) } else { Vec::new() };
        };
        let onward = (!is_between_hands(room))
            .then(|| Hint::new("Enter", &format!("on to round {}", view.round)));
        onward.into_iter().chain(results.hints(view, room)).collect()
    }

    fn help(&self, _: &RoomView) -> &'static [&'static str] {
        &[
            "Everyone has the same letters. Spell words from them, one after another; each uses up \
             its letters. A word has at least two, and scores the sum of its letters times its length, and 50 more if it \
             uses the whole hand. A refused word costs nothing.",
            "Type or click letters, and press Enter. Space shuffles the tiles, a full stop ends \
             your hand, and ← looks back at finished rounds.",
        ]
    }

    fn badge(&self, room: &RoomView, seat: usize) -> String {
        let Some(view) = view(room) else { return String::new() };
        let total =
            view.running_total.filter(|_| room.holds(seat)).or(view.totals.get(seat).copied());
        let total = total.map(|total| total.to_string()).unwrap_or_default();
        match view
            .progress
            .get(seat)
            .filter(|_| !is_between_hands(room) && room.forfeit_note(seat).is_none())
        {
            Some(progress) if progress.done => format!("done {total:>3}"),
            Some(progress) if progress.words > 0 => {
                format!("{} {total:>3}", counted(progress.words, "word"))
            }
            _ => total,
        }
    }
}

fn is_between_hands(room: &RoomView) -> bool {
    room.is_paused() || room.state.phase == Phase::Finished
}

/// Results never cover the next hand while its clock runs, or for a spectator, who may be a screen
/// that nobody touches.
fn waits_for_key(room: &RoomView) -> bool {
    room.is_seated() && room.state.turn_seconds.is_none()
}

fn view(room: &RoomView) -> Option<&View> {
    match &room.state.view {
        Some(AnyView::Words(view)) => Some(view),
        _ => None,
    }
}
