//! Tic-tac-toe.

mod bot;

use rand::seq::IndexedRandom;
use serde::{Deserialize, Serialize};
use turnhall_protocol::catalogue::GameInfo;
use turnhall_protocol::{Level, build, tic_tac_toe as wire};

use super::{Game, Lineup, Mover, RoomRules, Timeout, Viewer};
use crate::{Damaged, Rng, Time};

const LINES: [[usize; 3]; 8] =
    [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];

#[derive(Clone, Debug)]
pub struct TicTacToe {
    /// The seat that plays X.
    first: usize,
    /// The seat that marked each square, row by row.
    squares: [Option<usize>; 9],
    last: Option<usize>,
    /// The three in a row that won.
    line: Option<[usize; 3]>,
}

#[derive(Serialize, Deserialize)]
pub struct NoOptions {}

#[derive(Serialize, Deserialize)]
pub struct Setup {
    first: usize,
}

/// The seat on move marked this square.
#[derive(Serialize, Deserialize)]
pub struct Marked {
    square: usize,
}

impl TicTacToe {
    fn mover(&self) -> usize {
        (self.first + self.squares.iter().flatten().count()) % 2
    }

    fn is_over(&self) -> bool {
        self.line.is_some() || self.squares.iter().all(Option::is_some)
    }
}

impl Game for TicTacToe {
    const NAME: &str = wire::NAME;
    const QUICK_SECONDS: u32 = 30;
    const BOT_PAUSE_MS: Time = 600;
    const ACTION_HINT: &str = "A move has a `row` and a `col`, each 0 to 2.";

    type Resources = ();
    type Options = NoOptions;
    type Action = wire::Action;
    type View = wire::View;
    type Setup = Setup;
    type Event = Marked;

    fn info() -> GameInfo {
        wire::info()
    }

    fn rules(_: &NoOptions) -> Result<RoomRules, String> {
        Ok(RoomRules::new(&wire::info()))
    }

    fn set_up(_: &NoOptions, lineup: &Lineup, _: Option<&Self>, _: &mut Rng) -> Setup {
        Setup { first: lineup.number as usize % 2 }
    }

    fn start(setup: Setup, _: usize) -> Result<Self, Damaged> {
        Ok(Self { first: setup.first % 2, squares: [None; 9], last: None, line: None })
    }

    fn to_move(&self) -> Vec<usize> {
        if self.is_over() { Vec::new() } else { vec![self.mover()] }
    }

    fn judge(&self, _: Mover, at: &wire::Action, _: &(), _: &mut Rng) -> Result<Marked, String> {
        let (0..=2, 0..=2) = (at.row, at.col) else {
            return Err("That is off the board: the row and the column are each 0, 1 or 2.".into());
        };
        let square = (at.row * 3 + at.col) as usize;
        match self.squares[square] {
            Some(_) => Err("That square is taken.".into()),
            None => Ok(Marked { square }),
        }
    }

    fn time_out(&self, _: Mover) -> Timeout<Marked> {
        Timeout { event: None, forfeits: true }
    }

    fn apply(&mut self, Marked { square }: Marked) -> Result<(), Damaged> {
        if self.squares.get(square) != Some(&None) {
            return Err(Damaged::new(format!("square {square} is not free")));
        }
        let mark = Some(self.mover());
        self.squares[square] = mark;
        self.line = LINES.into_iter().find(|line| line.iter().all(|&it| self.squares[it] == mark));
        self.last = Some(square);
        Ok(())
    }

    /// With two seats, nobody is left to play on.
    fn resign(&mut self, _: usize) {}

    fn view(&self, _: Viewer) -> wire::View {
        let marks = if self.first == 0 { ['X', 'O'] } else { ['O', 'X'] };
        let mark = |square: &Option<usize>| square.map_or('.', |seat| marks[seat]);
        let row_and_col = |square: usize| [square / 3, square % 3];
        build!(wire::View {
            board: [0, 3, 6].map(|first| self.squares[first..][..3].iter().map(mark).collect()),
            marks,
            last: self.last.map(row_and_col),
            line: self.line.map(|line| line.map(row_and_col)),
        })
    }

    fn scores(&self) -> Option<Vec<u32>> {
        let winner = self.line.and_then(|line| self.squares[line[0]]);
        self.is_over().then(|| (0..2).map(|seat| u32::from(winner == Some(seat))).collect())
    }

    fn bot(view: &wire::View, seat: usize, level: Level, _: &(), rng: &mut Rng) -> wire::Action {
        let mut board = [0; 9];
        for (square, mark) in board.iter_mut().zip(view.board.concat().chars()) {
            *square = i8::from(mark == view.marks[seat]) - i8::from(mark == view.marks[1 - seat]);
        }
        let square = bot::choices(board, level).choose(rng).map_or(0, |&square| square as i64);
        wire::Action::new(square / 3, square % 3)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, BTreeSet};

    use rand::SeedableRng;

    use super::*;

    #[derive(Default)]
    struct Tree {
        games: BTreeMap<Vec<u32>, u32>,
        positions: BTreeSet<[Option<usize>; 9]>,
        finals: BTreeSet<[Option<usize>; 9]>,
    }

    fn walk(game: &TicTacToe, tree: &mut Tree, rng: &mut Rng) {
        tree.positions.insert(game.squares);
        if let Some(scores) = game.scores() {
            *tree.games.entry(scores).or_default() += 1;
            tree.finals.insert(game.squares);
        }
        for seat in game.to_move() {
            for action in (0..9).map(|square| wire::Action::new(square / 3, square % 3)) {
                if let Ok(event) = game.judge(Mover { seat, turn: 0, by: None }, &action, &(), rng)
                {
                    let mut next = game.clone();
                    next.apply(event).unwrap();
                    walk(&next, tree, rng);
                }
            }
        }
    }

    #[test]
    fn the_whole_tree_has_the_known_counts() {
        let mut tree = Tree::default();
        let start = TicTacToe::start(Setup { first: 0 }, 2).unwrap();
        walk(&start, &mut tree, &mut Rng::seed_from_u64(0));
        assert_eq!(tree.games.values().sum::<u32>(), 255_168);
        assert_eq!(tree.games[&vec![1, 0]], 131_184);
        assert_eq!(tree.games[&vec![0, 1]], 77_904);
        assert_eq!(tree.games[&vec![0, 0]], 46_080);
        assert_eq!(tree.positions.len(), 5_478);
        assert_eq!(tree.finals.len(), 958);
    }
}
