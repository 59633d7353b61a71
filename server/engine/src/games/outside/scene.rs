//! Building a scene, and turning it into what is sent.

use serde::Serialize;
use serde_json::{Value, json};
use turnhall_protocol::{build, scene as wire};

/// A terminal names the columns of a grid by letters.
const MOST_COLUMNS: usize = 26;

/// What a viewer is shown, from top to bottom. `A` is the game's action.
///
/// Its text is never markup. As JSON it may have 64 KiB.
pub struct Scene<A> {
    parts: Vec<Part<A>>,
}

enum Part<A> {
    Text(Option<usize>, String),
    Grid { columns: usize, cells: Vec<Cell<A>>, chequered: bool },
    Row(String, Vec<Cell<A>>),
    Table(Vec<Vec<Cell<A>>>),
    Input(String, fn(String) -> A),
}

/// A square, a card, a button, or an entry in a table.
#[derive(Clone)]
pub struct Cell<A> {
    text: String,
    seat: Option<usize>,
    label: String,
    marked: bool,
    action: Option<A>,
    moves: Vec<(usize, A)>,
}

impl<A> Default for Scene<A> {
    fn default() -> Self {
        Self { parts: Vec::new() }
    }
}

impl<A> Scene<A> {
    /// A scene with nothing in it.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a sentence or two, unless it is empty.
    pub fn text(self, text: impl ToString) -> Self {
        let text = text.to_string();
        self.with(!text.is_empty(), Part::Text(None, text))
    }

    /// Adds a sentence that begins with a seat's name, as in `.text_about(seat, "takes the trick.")`.
    pub fn text_about(self, seat: usize, text: impl ToString) -> Self {
        self.with(true, Part::Text(Some(seat), text.to_string()))
    }

    /// Adds a board of 1 to 26 columns, with its cells row by row from the top.
    pub fn grid(self, columns: usize, cells: impl IntoIterator<Item = Cell<A>>) -> Self {
        assert!((1..=MOST_COLUMNS).contains(&columns), "a grid has 1 to {MOST_COLUMNS} columns");
        let cells = Vec::from_iter(cells);
        self.with(true, Part::Grid { columns, cells, chequered: false })
    }

    /// Darkens every other cell of the grid that was just added. Its top left one stays light.
    pub fn chequered(mut self) -> Self {
        *self.last_grid().1 = true;
        self
    }

    /// Turns the grid that was just added half round, moves and all, for a viewer who sits on its far side.
    pub fn turned(mut self, is_turned: bool) -> Self {
        let (cells, _) = self.last_grid();
        if is_turned {
            cells.reverse();
            let count = cells.len();
            // A move that led off the grid still does.
            let moves = cells.iter_mut().flat_map(|cell| &mut cell.moves).filter(|it| it.0 < count);
            moves.for_each(|(to, _)| *to = count - 1 - *to);
        }
        self
    }

    fn last_grid(&mut self) -> (&mut Vec<Cell<A>>, &mut bool) {
        let Some(Part::Grid { cells, chequered, .. }) = self.parts.last_mut() else {
            panic!("the last part of the scene is not a grid");
        };
        (cells, chequered)
    }

    /// Adds a hand or some buttons, unless there are no cells. The title may be empty.
    pub fn row(self, title: impl ToString, cells: impl IntoIterator<Item = Cell<A>>) -> Self {
        let cells = Vec::from_iter(cells);
        self.with(!cells.is_empty(), Part::Row(title.to_string(), cells))
    }

    /// Adds a table under these headings, of which there may be none. It shows only its cells' text, or
    /// the name that [`Cell::name`] stands for.
    pub fn table<Row>(self, headings: &[&str], rows: impl IntoIterator<Item = Row>) -> Self
    where
        Row: IntoIterator<Item = Cell<A>>,
    {
        let mut rows: Vec<_> = rows.into_iter().map(Vec::from_iter).collect();
        let has_rows = !rows.is_empty();
        rows.splice(..0, (!headings.is_empty()).then(|| headings.iter().map(Cell::new).collect()));
        self.with(has_rows, Part::Table(rows))
    }

    /// Adds a box to type in. `action` makes the action from what was typed. As JSON that must be an
    /// object with the text in its one field, as with the variant `Action::Guess` for `Guess(String)`.
    pub fn input(self, label: impl ToString, action: fn(String) -> A) -> Self {
        self.with(true, Part::Input(label.to_string(), action))
    }

    fn with(mut self, is_wanted: bool, part: Part<A>) -> Self {
        self.parts.extend(is_wanted.then_some(part));
        self
    }

    /// The actions that its cells offer, once each.
    pub(super) fn into_actions(self) -> Vec<A>
    where
        A: PartialEq,
    {
        let mut actions = Vec::new();
        let mut offer = |action| {
            if !actions.contains(&action) {
                actions.push(action);
            }
        };
        for part in self.parts {
            let (Part::Grid { cells, .. } | Part::Row(_, cells)) = part else { continue };
            for Cell { action, moves, .. } in cells {
                action.map(&mut offer);
                for (_, action) in moves {
                    offer(action);
                }
            }
        }
        actions
    }
}

impl<A> Cell<A> {
    /// A cell that shows some text. `●` with a seat is drawn as that seat's piece.
    pub fn new(text: impl ToString) -> Self {
        Self { text: text.to_string(), ..Self::empty() }
    }

    /// A cell that shows nothing.
    pub fn empty() -> Self {
        let (text, label) = (String::new(), String::new());
        Self { text, seat: None, label, marked: false, action: None, moves: Vec::new() }
    }

    /// In a table, the name of whoever has this seat.
    pub fn name(seat: usize) -> Self {
        Self::empty().seat(seat)
    }

    /// Draws it in a seat's colour, and with that seat's symbol.
    pub fn seat(mut self, seat: usize) -> Self {
        self.seat = Some(seat);
        self
    }

    /// What a screen reader says, in place of its text and position.
    pub fn label(mut self, label: impl ToString) -> Self {
        self.label = label.to_string();
        self
    }

    /// Makes it stand out, as the last move or a winning line should.
    pub fn marked(mut self, is_marked: bool) -> Self {
        self.marked = is_marked;
        self
    }

    /// What choosing it does. Offer only what is legal, since bots choose from these.
    pub fn action(self, action: A) -> Self {
        self.action_if(true, action)
    }

    /// The same as [`Cell::action`], if the action is legal.
    pub fn action_if(mut self, is_legal: bool, action: A) -> Self {
        self.action = is_legal.then_some(action);
        self
    }

    /// Lets a player choose it and then another cell. Each move is that cell's index in the same grid
    /// or row, and the action. A cell has these or an action, and not both.
    pub fn moves(mut self, moves: impl IntoIterator<Item = (usize, A)>) -> Self {
        self.moves.extend(moves);
        self
    }
}

impl<A: Serialize> Scene<A> {
    /// The parts that a viewer is sent. It panics at a mistake of the author's.
    pub(super) fn into_wire(self, seats: usize, may_act: bool) -> Vec<wire::Part> {
        let cells = |cells: Vec<Cell<A>>| {
            let count = cells.len();
            cells.into_iter().map(|cell| cell.into_wire(seats, count, may_act)).collect()
        };
        let entry = |cell: Cell<A>| match cell.into_wire(seats, 0, false) {
            wire::Cell { text: None, seat: Some(seat), .. } => wire::Entry::Name { seat },
            cell => wire::Entry::Text(cell.text.unwrap_or_default()),
        };
        let part = |part| {
            Some(match part {
                Part::Text(seat, text) => {
                    assert!(seat < Some(seats), "a text is about no seat of the match");
                    wire::Part::Text(build!(wire::Text { text, seat }))
                }
                Part::Grid { columns, cells: all, chequered } => {
                    wire::Part::Grid(build!(wire::Grid { columns, cells: cells(all), chequered }))
                }
                Part::Row(title, all) => {
                    wire::Part::Row(build!(wire::Row { title: said(title), cells: cells(all) }))
                }
                Part::Table(rows) => {
                    let rows = rows
                        .into_iter()
                        .map(|row: Vec<_>| row.into_iter().map(entry).collect())
                        .collect();
                    wire::Part::Table(build!(wire::Table { rows }))
                }
                Part::Input(..) if !may_act => return None,
                Part::Input(label, action) => {
                    wire::Part::Input(build!(wire::Input { label, field: field_of(action) }))
                }
            })
        };
        self.parts.into_iter().filter_map(part).collect()
    }
}

impl<A: Serialize> Cell<A> {
    fn into_wire(self, seats: usize, cells: usize, may_act: bool) -> wire::Cell {
        let Self { text, seat, label, marked, action, moves } = self;
        assert!(seat < Some(seats), "a cell belongs to no seat of the match");
        assert!(action.is_none() || moves.is_empty(), "a cell has both an action and moves");
        let one_move = |(to, action)| {
            assert!(to < cells, "a move leads to cell {to}, and there are only {cells}");
            build!(wire::Move { to, action: as_json(&action) })
        };
        build!(wire::Cell {
            text: said(text),
            seat,
            label: said(label),
            marked,
            action: action.filter(|_| may_act).as_ref().map(as_json),
            moves: moves.into_iter().filter(|_| may_act).map(one_move).collect(),
        })
    }
}

pub(super) fn as_json(action: &impl Serialize) -> Value {
    let action = json!(action);
    assert!(!action.is_null(), "an action must not be null as JSON");
    action
}

fn said(text: String) -> Option<String> {
    (!text.is_empty()).then_some(text)
}

/// Finds the field that an input fills, by making an action from some text.
fn field_of<A: Serialize>(action: fn(String) -> A) -> String {
    const TYPED: &str = "typed";
    let made = as_json(&action(TYPED.into()));
    let field = made.as_object().and_then(|fields| fields.keys().next());
    let field = field.filter(|&field| made == json!({ field: TYPED }));
    field.expect("an input's action must hold the text in its one field").clone()
}

#[test]
fn a_turned_grid_keeps_its_moves() {
    let cells = [Cell::new("K").moves([(1, "right")]), Cell::empty(), Cell::empty()];
    assert_eq!(
        json!(
            Scene::new()
                .grid(3, cells)
                .turned(true)
                .chequered()
                .text_about(1, "waits.")
                .into_wire(2, true)
        ),
        json!([
            {"type": "grid", "columns": 3, "chequered": true, "cells": [{}, {}, {"text": "K", "moves": [{"to": 1, "action": "right"}]}]},
            {"type": "text", "seat": 1, "text": "waits."},
        ])
    );
}
