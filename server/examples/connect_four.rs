//! A whole server with a game of its own: a board with no secrets, so the bots search by themselves.
//!
//! ```sh
//! cargo run --release --example connect_four
//! ```

use turnhall_server::game::*;

const COLUMNS: usize = 7;
const ROWS: usize = 6;

data! {
    struct ConnectFour {
        /// The seat whose disc is in each cell, row by row from the top.
        board: Vec<Option<usize>>,
        turn: usize,
        /// The last disc, or the four or more that have won.
        marked: Vec<usize>,
    }

    /// Columns are counted from 0.
    struct Move {
        column: usize,
    }
}

impl ConnectFour {
    /// The cells of a line of four or more like discs through a cell, or else that cell alone.
    fn line_through(&self, cell: usize) -> Vec<usize> {
        let run = |(down, right): (isize, isize)| {
            (1..).map_while(move |steps| {
                let row = (cell / COLUMNS).checked_add_signed(down * steps)?;
                let column = (cell % COLUMNS).checked_add_signed(right * steps)?;
                let other = row * COLUMNS + column;
                (row < ROWS && column < COLUMNS && self.board[other] == self.board[cell])
                    .then_some(other)
            })
        };
        let line = |(down, right): (isize, isize)| {
            run((down, right)).chain(run((-down, -right))).chain([cell])
        };
        let directions = [(0, 1), (1, 0), (1, 1), (1, -1)];
        directions
            .into_iter()
            .find(|&it| line(it).count() >= 4)
            .map_or(vec![cell], |it| line(it).collect())
    }
}

impl Rules for ConnectFour {
    const NAME: &str = "connect-four";
    const TITLE: &str = "Connect Four";
    const ABOUT: &str = "Get four in a row.";
    const SEATS: RangeInclusive<usize> = 2..=2;
    const SECRETS: bool = false;
    type Action = Move;
    type View = Self;

    fn start(setup: &Setup, _: &mut Chance) -> Self {
        Self { board: vec![None; COLUMNS * ROWS], turn: setup.first(), marked: Vec::new() }
    }

    fn to_move(&self) -> Vec<usize> {
        vec![self.turn]
    }

    fn play(&mut self, seat: usize, Move { column }: Move, _: &mut Chance) -> Result<(), Illegal> {
        if column >= COLUMNS {
            return Err("The columns are 0 to 6.".into());
        }
        let mut cells = (0..ROWS).map(|row| row * COLUMNS + column);
        let cell = cells.rfind(|&cell| self.board[cell].is_none()).ok_or("That column is full.")?;
        self.board[cell] = Some(seat);
        (self.turn, self.marked) = (1 - seat, self.line_through(cell));
        Ok(())
    }

    fn view(&self, _: Option<usize>) -> Self {
        self.clone()
    }

    fn scene(view: &Self, _: Option<usize>) -> Scene<Move> {
        let cells = view.board.iter().enumerate().map(|(cell, disc)| match *disc {
            Some(seat) => Cell::new("●").seat(seat).marked(view.marked.contains(&cell)),
            None => Cell::empty().action(Move { column: cell % COLUMNS }),
        });
        Scene::new().text("Get four in a row.").grid(COLUMNS, cells)
    }

    fn outcome(&self) -> Option<Outcome> {
        match self.marked.len() {
            4.. => Some(Outcome::winner(1 - self.turn)),
            _ => self.board[..COLUMNS].iter().all(Option::is_some).then(Outcome::draw),
        }
    }
}

fn main() -> ExitCode {
    turnhall_server::main(Catalogue::standard().with::<ConnectFour>())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_rules_hold() {
        check::<ConnectFour>();
    }

    #[test]
    fn four_win_in_every_direction_and_no_line_wraps_round_the_edge() {
        let after = |columns: &str| {
            let mut game = ConnectFour { board: vec![None; 42], turn: 0, marked: Vec::new() };
            for column in columns.bytes().map(|digit| usize::from(digit - b'0')) {
                game.play(game.turn, Move { column }, &mut Chance::seeded(0)).unwrap();
            }
            game.outcome()
        };
        for columns in ["0101010", "0011332", "01123223433", "65543443233"] {
            assert_eq!(after(columns), Some(Outcome::winner(0)), "{columns}");
        }
        assert_eq!(after("0516550161"), None);
    }

    #[test]
    fn the_medium_bot_beats_the_easy_one_in_at_least_18_of_20() {
        assert!(wins::<ConnectFour>(Level::Medium, Level::Easy, 20) >= 18);
    }

    #[test]
    #[ignore = "it takes minutes without --release"]
    fn the_hard_bot_beats_the_easy_one_in_at_least_90_of_100() {
        let won = wins::<ConnectFour>(Level::Hard, Level::Easy, 100);
        println!("The hard bot won {won}.");
        assert!(won >= 90);
    }
}
