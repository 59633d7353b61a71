//! A whole server with a game of its own that has chance, secrets, an option and a bot.
//!
//! ```sh
//! cargo run --example liars_dice
//! ```
//!
//! Everyone rolls in secret, and then bids in turn on how many of one face lie on the whole table. Ones
//! count as any face. Whoever doubts a bid calls, and whichever of the two was wrong loses a die.

use turnhall_server::game::*;

const FACES: [&str; 5] = ["two", "three", "four", "five", "six"];
/// The scene offers this many bids, from the lowest that is allowed.
const BIDS_OFFERED: usize = 11;

#[derive(Clone)]
struct LiarsDice {
    hands: Vec<Vec<usize>>,
    turn: usize,
    /// This round's bids, with their seats.
    bids: Vec<(usize, Bid)>,
    last_round: Option<Showdown>,
    /// The seats that have no dice left, the earliest first.
    out: Vec<usize>,
}

data! {
    /// A bid must have a higher count than the last, or the same count and a higher face.
    #[derive(Copy, PartialOrd)]
    struct Bid {
        count: usize,
        face: usize,
    }

    #[serde(rename_all = "snake_case")]
    enum Action {
        Bid(Bid),
        Call,
    }

    struct Showdown {
        hands: Vec<Vec<usize>>,
        bid: Bid,
        loser: usize,
    }

    /// It has only the viewer's own dice, and only how many the others have.
    struct View {
        own: Vec<usize>,
        dice: Vec<usize>,
        turn: usize,
        bids: Vec<(usize, Bid)>,
        last_round: Option<Showdown>,
    }
}

impl Bid {
    fn matches(self, dice: &[usize]) -> usize {
        dice.iter().filter(|&&die| die == self.face || die == 1).count()
    }

    fn words(self) -> String {
        let plural = match (self.count, self.face) {
            (1, _) => "",
            (_, 6) => "es",
            _ => "s",
        };
        format!("{} {}{plural}", self.count, FACES[self.face - 2])
    }
}

impl View {
    fn last_bid(&self) -> Option<Bid> {
        self.bids.last().map(|&(_, bid)| bid)
    }

    /// Every bid that is allowed, from the lowest.
    fn raises(&self) -> impl Iterator<Item = Bid> {
        let counts = 1..=self.dice.iter().sum();
        let bids = counts.flat_map(|count| (2..=6).map(move |face| Bid { count, face }));
        bids.filter(|&bid| Some(bid) > self.last_bid())
    }

    /// By how many dice a bid should be true, given that a third of the unseen ones will match.
    fn margin(&self, bid: Bid) -> f64 {
        let unseen = self.dice.iter().sum::<usize>() - self.own.len();
        bid.matches(&self.own) as f64 + unseen as f64 / 3.0 - bid.count as f64
    }
}

impl LiarsDice {
    /// The first seat from this one on that still has dice.
    fn seat_from(&self, first: usize) -> usize {
        let mut seats = (first..first + self.hands.len()).map(|seat| seat % self.hands.len());
        seats.find(|&seat| !self.hands[seat].is_empty()).unwrap_or(0)
    }

    fn new_round(&mut self, first: usize, chance: &mut Chance) {
        if self.hands[first].is_empty() && !self.out.contains(&first) {
            self.out.push(first);
        }
        for hand in &mut self.hands {
            hand.fill_with(|| chance.roll(6));
            hand.sort_unstable();
        }
        (self.turn, self.bids) = (self.seat_from(first), Vec::new());
    }
}

impl Rules for LiarsDice {
    const NAME: &str = "liars-dice";
    const TITLE: &str = "Liar's Dice";
    const ABOUT: &str =
        "Bid on everyone's dice, or call the last bid a lie. The last with dice wins.";
    const SEATS: RangeInclusive<usize> = 2..=6;
    type Action = Action;
    type View = View;

    fn options() -> Vec<GameOption> {
        vec![GameOption::number("dice", "Dice each", 1..=6, 5)]
    }

    fn start(setup: &Setup, chance: &mut Chance) -> Self {
        let hands = vec![vec![0; setup.number("dice") as usize]; setup.seats()];
        let mut game = Self { hands, turn: 0, bids: Vec::new(), last_round: None, out: Vec::new() };
        game.new_round(setup.first(), chance);
        game
    }

    fn to_move(&self) -> Vec<usize> {
        vec![self.turn]
    }

    fn play(&mut self, seat: usize, action: Action, chance: &mut Chance) -> Result<(), Illegal> {
        if let Action::Bid(bid) = action {
            if !self.view(None).raises().any(|allowed| allowed == bid) {
                return Err(
                    "Raise the last bid, with a face from 2 to 6 and no more dice than there are."
                        .into(),
                );
            }
            self.bids.push((seat, bid));
            self.turn = self.seat_from(seat + 1);
            return Ok(());
        }
        let &(bidder, bid) = self.bids.last().ok_or("There is no bid to call yet.")?;
        let loser = if bid.matches(&self.hands.concat()) >= bid.count { seat } else { bidder };
        self.last_round = Some(Showdown { hands: self.hands.clone(), bid, loser });
        self.hands[loser].pop();
        self.new_round(loser, chance);
        Ok(())
    }

    fn resign(&mut self, seat: usize, chance: &mut Chance) {
        if !std::mem::take(&mut self.hands[seat]).is_empty() {
            self.new_round(seat, chance);
        }
    }

    fn view(&self, seat: Option<usize>) -> View {
        View {
            own: seat.map(|seat| self.hands[seat].clone()).unwrap_or_default(),
            dice: self.hands.iter().map(Vec::len).collect(),
            turn: self.turn,
            bids: self.bids.clone(),
            last_round: self.last_round.clone(),
        }
    }

    fn scene(view: &View, seat: Option<usize>) -> Scene<Action> {
        let is_over = view.dice.iter().filter(|&&dice| dice > 0).count() < 2;
        let own = view.own.iter().filter(|_| !is_over).map(Cell::new);
        let call = view.last_bid().map(|_| Cell::new("Liar!").marked(true).action(Action::Call));
        let bids = view
            .raises()
            .take(BIDS_OFFERED)
            .map(|bid| Cell::new(bid.words()).action(Action::Bid(bid)));
        let choices = call.into_iter().chain(bids).filter(|_| seat == Some(view.turn) && !is_over);
        let total: usize = view.dice.iter().sum();
        // A showdown stays on the table until everyone has had a turn in which to see it.
        let shown = view.last_round.as_ref().filter(|_| view.bids.len() < view.dice.len());
        let standing = match view.last_bid() {
            _ if is_over => String::new(),
            Some(bid) => format!("The bid is {} among {total} dice. Ones are wild.", bid.words()),
            None => format!("No bid yet on the {total} dice. Ones are wild."),
        };
        let rows = view.dice.iter().enumerate().map(|(seat, dice)| {
            let bid = view.bids.iter().rfind(|it| it.0 == seat).map(|it| it.1.words());
            let had = shown
                .map(|it| it.hands[seat].iter().map(|die| format!("{die} ")).collect::<String>());
            let cells = [dice.to_string(), bid.unwrap_or_default()].into_iter().chain(had);
            [Cell::name(seat)].into_iter().chain(cells.map(Cell::new))
        });
        let headings = &["Player", "Dice", "Bid", "Had"][..3 + usize::from(shown.is_some())];
        let scene = Scene::new().row("Your dice", own).text(standing).row("", choices);
        let scene = scene.table(headings, rows);
        match shown {
            Some(Showdown { hands, bid, loser }) => {
                let (bid, found) = (bid.words(), bid.matches(&hands.concat()));
                scene.text_about(
                    *loser,
                    format!("lost a die: the bid was {bid}, and there were {found}."),
                )
            }
            None => scene,
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        let seats = self.hands.len();
        let place = |seat| seats - self.out.iter().position(|&it| it == seat).unwrap_or(seats - 1);
        (self.out.len() + 1 >= seats).then(|| Outcome::places((0..seats).map(place)))
    }

    /// The medium bot misjudges by up to a die, and the hard one by just enough to be unpredictable.
    fn bot(view: &View, _: usize, level: Level, chance: &mut Chance) -> Option<Action> {
        let error = match level {
            Level::Easy => return None,
            Level::Medium => 1.0,
            Level::Hard => 0.2,
        };
        let mut guess = |bid| view.margin(bid) + error * (chance.below(21) as f64 / 10.0 - 1.0);
        let doubt = view.last_bid().map_or(f64::MIN, |bid| -guess(bid) - 0.5);
        let raises = view.raises().take(BIDS_OFFERED).map(|bid| (guess(bid), Action::Bid(bid)));
        raises.chain([(doubt, Action::Call)]).max_by(|a, b| a.0.total_cmp(&b.0)).map(|it| it.1)
    }
}

fn main() -> ExitCode {
    turnhall_server::main(Catalogue::standard().with::<LiarsDice>())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_rules_hold() {
        check::<LiarsDice>();
    }

    #[test]
    fn a_call_costs_whoever_was_wrong_a_die_and_ones_are_wild() {
        for (count, dice) in [(3, [2, 1]), (4, [1, 2])] {
            let (hands, bids) = (vec![vec![1, 4], vec![4, 6]], vec![(0, Bid { count, face: 4 })]);
            let mut game = LiarsDice { hands, turn: 1, bids, last_round: None, out: Vec::new() };
            game.play(1, Action::Call, &mut Chance::seeded(0)).unwrap();
            assert_eq!(game.view(None).dice, dice);
        }
    }

    #[test]
    fn the_hard_bot_mostly_beats_the_easy_one() {
        assert!(wins::<LiarsDice>(Level::Hard, Level::Easy, 20) >= 16);
    }
}
