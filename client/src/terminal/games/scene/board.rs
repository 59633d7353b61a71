//! A scene on the full screen, played by arrows or the mouse.

use std::cell::RefCell;

use ratatui::style::{Color, Modifier};
use ratatui::text::Span;
use turnhall_protocol::scene::{Cell, Part};

use super::choices::{Place, inputs, is_offered};
use super::layout::{self, Piece};
use crate::terminal::games::{Board, Response, RoomView, Transition};
use crate::terminal::ui::text::width;
use crate::terminal::ui::{Hint, Pane, Press, theme};

const WIDTH: i32 = 54;
const COLOURS: [u8; 8] = [166, 32, 29, 134, 136, 168, 37, 101];
/// A click names a cell by its part times this, plus its index.
const CELLS_IN_A_PART: usize = 1 << 16;

#[derive(Default)]
pub struct SceneBoard {
    cursor: Place,
    /// The cell that was chosen first, for a move that needs two, and the turn that it was chosen in.
    from: Option<(Place, u64)>,
    /// How many lines are scrolled out of sight while there is nothing to choose.
    scrolled: i32,
    /// Where each cell was last drawn, as a column and a line. Arrows go by that.
    drawn: RefCell<Vec<(Place, i32, i32)>>,
}

fn scene(room: &RoomView) -> &[Part] {
    room.state.scene.as_deref().unwrap_or_default()
}

fn cell_at(room: &RoomView, (part, index): Place) -> Option<&Cell> {
    scene(room).get(part)?.cells().get(index)
}

impl SceneBoard {
    /// The cells that can be chosen now.
    fn open(&self, room: &RoomView) -> Vec<Place> {
        if let Some((from, cell)) =
            self.from.and_then(|(from, _)| Some((from, cell_at(room, from)?)))
        {
            return cell.moves.iter().map(|it| (from.0, it.to)).chain([from]).collect();
        }
        let places = scene(room)
            .iter()
            .enumerate()
            .flat_map(|(part, it)| (0..it.cells().len()).map(move |at| (part, at)));
        places.filter(|&place| cell_at(room, place).is_some_and(is_offered)).collect()
    }

    /// The cursor, or if its cell cannot be chosen, the nearest that can.
    fn cursor(&self, room: &RoomView) -> Option<Place> {
        let (part, at) = self.cursor;
        let columns = if let Some(Part::Grid(grid)) = scene(room).get(part) {
            grid.columns.max(1)
        } else {
            1
        };
        let distance = |it: &Place| {
            (it.0.abs_diff(part), (it.1 % columns).abs_diff(at % columns), it.1.abs_diff(at))
        };
        self.open(room).into_iter().min_by_key(distance)
    }

    /// Moves to the nearest cell in a direction, and at the end of a line on to the next.
    fn step(&mut self, press: Press, from: Place, open: &[Place]) {
        let drawn = self.drawn.borrow();
        let &(_, x, y) = drawn.iter().find(|it| it.0 == from).unwrap_or(&(from, 0, 0));
        let cost = |&(place, to_x, to_y): &(Place, i32, i32)| {
            let (ahead, aside) = match press {
                Press::Left => (x - to_x, 8 * (to_y - y)),
                Press::Right => (to_x - x, 8 * (to_y - y)),
                Press::Up => (y - to_y, to_x - x),
                _ => (to_y - y, to_x - x),
            };
            (ahead > 0 && open.contains(&place)).then(|| (ahead + aside.abs(), place))
        };
        let in_order =
            || open[press.cycle(open.iter().position(|&it| it == from).unwrap_or(0), open.len())];
        self.cursor = drawn.iter().filter_map(cost).min().map_or_else(in_order, |(_, place)| place);
    }

    fn choose(&mut self, place: Place, room: &RoomView) -> Response {
        let Some(turn) = room.playable_turn() else {
            return Response::Refused(room.why_cannot_move());
        };
        let from = self.from.take().map(|(from, _)| from);
        let moves = from
            .filter(|from| from.0 == place.0)
            .and_then(|from| cell_at(room, from))
            .map(|it| &it.moves);
        let ending_here =
            moves.into_iter().flatten().find(|it| it.to == place.1).map(|it| &it.action);
        let cell = cell_at(room, place);
        self.cursor = place;
        match (
            ending_here.or(cell.and_then(|it| it.action.as_ref())),
            cell.and_then(|it| it.moves.first()),
        ) {
            (Some(action), _) => return Response::Line(format!("={action}")),
            _ if from == Some(place) => {}
            (_, Some(first)) => {
                (self.from, self.cursor) = (Some((place, turn.turn)), (place.0, first.to))
            }
            _ => return Response::Refused("That cannot be chosen.".into()),
        }
        Response::Taken
    }
}

impl Board for SceneBoard {
    fn width(&self) -> i32 {
        WIDTH
    }

    fn show(&mut self, room: &RoomView) {
        self.from.take_if(|(_, turn)| room.playable_turn().is_none_or(|open| open.turn != *turn));
    }

    fn draw(&self, room: &RoomView, _: Option<Transition>, pane: &mut Pane) {
        let across = (pane.width() - 2).max(1) as usize;
        let set_out = |is_spaced| layout::lines(scene(room), &room.names(), across, is_spaced);
        let lines = Some(set_out(true)).filter(|it| it.len() as i32 <= pane.height());
        let lines = lines.unwrap_or_else(|| set_out(false));
        let (open, cursor) = (self.open(room), self.cursor(room));
        let columns = |line: &[Piece]| line.iter().map(|it| width(&it.text) as i32).sum::<i32>();
        let left = (pane.width() - lines.iter().map(|line| columns(line)).max().unwrap_or(0)) / 2;
        // A scene that is too long follows the cursor.
        let spare = pane.height() - lines.len() as i32;
        let at = lines
            .iter()
            .position(|line| cursor.is_some() && line.iter().any(|it| it.place == cursor));
        let hidden =
            at.map_or(self.scrolled, |at| at as i32 - pane.height() / 2).clamp(0, (-spare).max(0));
        let mut drawn = Vec::new();
        for (line, y) in lines.iter().zip(spare.max(0) / 2 - hidden..) {
            line.iter().fold(left.max(0), |x, Piece { text, seat, place, is_faint }| {
                let colour = seat
                    .map(|seat| theme::STRONG.fg(Color::Indexed(COLOURS[seat % COLOURS.len()])));
                let mut style =
                    colour.unwrap_or(if *is_faint { theme::FAINT } else { theme::PLAIN });
                let Some(place) = *place else { return pane.put(x, y, Span::styled(text, style)) };
                if cursor == Some(place) {
                    style = colour.unwrap_or_default().patch(theme::CHOSEN);
                } else if open.contains(&place) && (self.from.is_some() || !is_faint) {
                    style = style.add_modifier(Modifier::UNDERLINED);
                }
                drawn.push((place, x + width(text) as i32 / 2, y));
                pane.row(y).button(
                    x,
                    0,
                    Span::styled(text, style),
                    Press::Pick(place.0 * CELLS_IN_A_PART + place.1),
                )
            });
        }
        if spare + hidden < 0 {
            pane.right(pane.height() - 1, Span::styled(" ↓ more ", theme::FAINT));
        }
        self.drawn.replace(drawn);
    }

    fn press(&mut self, press: Press, room: &RoomView) -> Response {
        let is_on_move = room.playable_turn().is_some();
        let mut inputs = inputs(scene(room));
        let input = match (press, self.cursor(room)) {
            (Press::Up | Press::Down | Press::Left | Press::Right, Some(from)) => {
                self.step(press, from, &self.open(room));
                return Response::Taken;
            }
            (Press::Up | Press::Down, None) => {
                let most =
                    layout::lines(scene(room), &room.names(), WIDTH as usize, false).len() as i32;
                self.scrolled =
                    (self.scrolled + if press == Press::Up { -5 } else { 5 }).clamp(0, most);
                return Response::Taken;
            }
            (Press::Enter | Press::Char(' '), Some(place)) => return self.choose(place, room),
            (Press::Pick(pick), _) => {
                return self.choose((pick / CELLS_IN_A_PART, pick % CELLS_IN_A_PART), room);
            }
            (Press::Esc, _) if self.from.take().is_some() => return Response::Taken,
            (Press::Enter | Press::Char('t'), _) if is_on_move => {
                inputs.next().filter(|_| inputs.next().is_none())
            }
            _ => return Response::Ignored,
        };
        let (label, lead) =
            input.map_or(("Move", String::new()), |it| (&it.label, format!("{}:", it.field)));
        Response::Compose(format!("{label}:"), lead)
    }

    fn hints(&self, room: &RoomView) -> Vec<Hint> {
        let typing =
            Hint::new("t", inputs(scene(room)).next().map_or("type", |input| &input.label));
        let keys = match self.from {
            _ if self.open(room).is_empty() => &[][..],
            Some(_) => &[("←↑↓→", "where to"), ("Enter", "move")],
            None => &[("←↑↓→", "move"), ("Enter", "choose")],
        };
        Hint::list(keys).into_iter().chain(room.playable_turn().map(|_| typing)).collect()
    }

    fn help(&self, _: &RoomView) -> &'static [&'static str] {
        &[
            "Click a cell, or move to it with the arrows and press Enter. To move a piece, choose it and \
             then where it goes. What the game marks, such as the last move, is in round brackets.",
            "t lets you type: into the game's box if it has one, or else a move as in line mode, such as c4.",
        ]
    }

    fn badge(&self, room: &RoomView, seat: usize) -> String {
        if layout::has_pieces(scene(room)) { layout::symbol(seat) } else { String::new() }
    }
}
