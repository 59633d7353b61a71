//! Tic-tac-toe bots.

use turnhall_protocol::Level;

use super::LINES;

/// The board as the side to move sees it: 1 for its own marks, -1 for the other's, 0 for none.
pub type Board = [i8; 9];

/// The squares that a bot picks among at random.
pub fn choices(board: Board, level: Level) -> Vec<usize> {
    let wins = |side: i8, square: usize| has_line(marked(board, square, side), side);
    let value = |&square: &usize| match level {
        Level::Easy => i8::from(wins(1, square)),
        Level::Medium => 2 * i8::from(wins(1, square)) + i8::from(wins(-1, square)),
        // Minimax rates all sure wins alike, but players expect a bot to win at once.
        Level::Hard => minimax(board, square, -1) + i8::from(wins(1, square)),
    };
    let values: Vec<_> = empty_squares(board).map(|square| (value(&square), square)).collect();
    let best = values.iter().map(|&(value, _)| value).max();
    values.into_iter().filter(|&(value, _)| Some(value) == best).map(|(_, square)| square).collect()
}

/// What marking a square leads to with best play: 1 for a win, 0 for a draw, -1 for a loss. The
/// search stops once the square is known to be no better than `to_beat`.
fn minimax(board: Board, square: usize, to_beat: i8) -> i8 {
    let after = marked(board, square, 1);
    if has_line(after, 1) {
        return 1;
    }
    let theirs = after.map(|mark| -mark);
    let mut their_best = None;
    for reply in empty_squares(theirs) {
        their_best = their_best.max(Some(minimax(theirs, reply, their_best.unwrap_or(-1))));
        if their_best >= Some(-to_beat) {
            break;
        }
    }
    -their_best.unwrap_or(0)
}

fn empty_squares(board: Board) -> impl Iterator<Item = usize> {
    (0..9).filter(move |&square| board[square] == 0)
}

fn marked(mut board: Board, square: usize, side: i8) -> Board {
    board[square] = side;
    board
}

fn has_line(board: Board, side: i8) -> bool {
    LINES.iter().any(|line| line.iter().all(|&square| board[square] == side))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Plays every move that the bot might make against every reply, and counts games and losses.
    fn walk(board: Board, level: Level, bots_move: bool) -> (u32, u32) {
        if has_line(board, -1) || has_line(board, 1) || empty_squares(board).next().is_none() {
            return (1, u32::from(has_line(board, -1)));
        }
        let (squares, side) = if bots_move {
            (choices(board, level), 1)
        } else {
            (empty_squares(board).collect(), -1)
        };
        assert!(!squares.is_empty());
        let games =
            squares.into_iter().map(|square| walk(marked(board, square, side), level, !bots_move));
        games.fold((0, 0), |sum, next| (sum.0 + next.0, sum.1 + next.1))
    }

    #[test]
    fn the_hard_bot_never_loses_from_either_side_and_the_others_can() {
        for bot_starts in [true, false] {
            let (games, losses) = walk([0; 9], Level::Hard, bot_starts);
            assert!(games > 1000 && losses == 0, "{losses} of {games}");
            assert!(walk([0; 9], Level::Medium, bot_starts).1 > 0);
        }
    }

    #[test]
    fn the_hard_bot_varies_its_opening() {
        assert_eq!(choices([0; 9], Level::Hard).len(), 9);
    }

    #[test]
    fn the_medium_bot_wins_or_else_blocks_and_the_easy_one_overlooks_threats() {
        assert_eq!(choices([1, 1, 0, -1, -1, 0, 0, 0, 0], Level::Medium), [2]);
        let threatened = [1, 0, 0, -1, -1, 0, 0, 0, 1];
        assert_eq!(choices(threatened, Level::Medium), [5]);
        assert_eq!(choices(threatened, Level::Easy).len(), 5);
    }
}
