//! The word game: everyone spells words from the same hand, at the same time and in private.

mod deal;
mod event;
pub mod letters;
pub mod lexicon;
pub mod list;
pub mod solver;
mod view;

use turnhall_protocol::catalogue::GameInfo;
use turnhall_protocol::{Level, build, words as wire};

use self::event::{Event, Scored, Setup};
use self::lexicon::{BUILT_IN, Lexicon, Rarity};
use super::{Clock, Feats, Game, Lineup, Mover, RoomRules, Timeout, ViewPart, Viewer, view_part};
use crate::cache::Cache;
use crate::{Damaged, Rng, Time};

const DEFAULT_ROUNDS: usize = 3;
const DEFAULT_HAND_SIZE: usize = 7;

/// The host's word list, if they gave one.
#[derive(Default)]
pub struct Resources(pub Option<Lexicon>);

#[derive(Debug)]
pub struct Words {
    setup: Setup,
    dealt: Vec<Round>,
    resigned: Vec<bool>,
    /// The finished rounds as they are shown, by how many there are and how many seats are out.
    past: Cache<(usize, usize), ViewPart>,
}

#[derive(Debug)]
struct Round {
    hand: String,
    best: Vec<Scored>,
    plays: Vec<Play>,
}

/// One seat's part in a round.
#[derive(Debug, Default)]
struct Play {
    letters: String,
    words: Vec<Scored>,
    is_done: bool,
    timed_out: bool,
}

impl Resources {
    pub fn lexicon(&self) -> &Lexicon {
        self.0.as_ref().unwrap_or_else(|| &BUILT_IN)
    }
}

impl Round {
    fn is_over(&self) -> bool {
        self.plays.iter().all(|play| play.is_done)
    }
}

fn total(rounds: &[Round], seat: usize) -> u32 {
    rounds.iter().flat_map(|round| &round.plays[seat].words).map(|word| word.score).sum()
}

impl Words {
    fn is_between_rounds(&self) -> bool {
        self.dealt.last().is_none_or(Round::is_over)
    }

    fn is_deal_next(&self) -> bool {
        self.is_between_rounds() && self.dealt.len() < self.setup.rounds
    }

    fn play_of(&mut self, seat: usize) -> Result<&mut Play, Damaged> {
        let play = self.dealt.last_mut().and_then(|round| round.plays.get_mut(seat));
        play.ok_or_else(|| Damaged::new("that seat has no hand"))
    }
}

impl Game for Words {
    const NAME: &str = wire::NAME;
    const QUICK_SECONDS: u32 = 120;
    const BOT_PAUSE_MS: Time = 1200;
    const ACTION_HINT: &str = "A move is either a `word`, or `done` set to true.";

    type Resources = Resources;
    type Options = wire::Options;
    type Action = wire::Action;
    type View = wire::View;
    type Setup = Setup;
    type Event = Event;

    fn info() -> GameInfo {
        wire::info()
    }

    fn rules(options: &wire::Options) -> Result<RoomRules, String> {
        let (info, given) = (wire::info(), serde_json::json!(options));
        for option in &info.options {
            given.get(&option.name).map_or(Ok(()), |value| option.check(value))?;
        }
        Ok(RoomRules {
            clock: Ok(Clock::WhileOnMove),
            guests: Err("Everyone's words are secret, so each player needs a device of their own."),
            secrets: true,
            same_hand: true,
            ..RoomRules::new(&info)
        })
    }

    fn check_resources(options: &wire::Options, resources: &Resources) -> Result<(), String> {
        let size = options.hand_size.unwrap_or(DEFAULT_HAND_SIZE);
        let lengths = || resources.lexicon().words_from(0).map(|word| word.len());
        if lengths().any(|length| length <= size) {
            return Ok(());
        }
        Err(format!(
            "No word on this server's list fits a hand of {size}. Its shortest has {} letters.",
            lengths().min().unwrap_or_default()
        ))
    }

    fn set_up(options: &wire::Options, lineup: &Lineup, last: Option<&Self>, _: &mut Rng) -> Setup {
        let replayed = last.filter(|_| lineup.same_hand).into_iter().flat_map(|last| &last.dealt);
        Setup {
            rounds: options.rounds.unwrap_or(if lineup.seats.len() == 1 && !lineup.is_heat {
                1
            } else {
                DEFAULT_ROUNDS
            }),
            hand_size: options.hand_size.unwrap_or(DEFAULT_HAND_SIZE),
            again: replayed.map(|round| round.hand.clone()).collect(),
            pause_seconds: options.pause_seconds.filter(|&seconds| seconds > 0),
        }
    }

    fn start(setup: Setup, seats: usize) -> Result<Self, Damaged> {
        let is_valid = (letters::FEWEST..=letters::MOST).contains(&setup.hand_size)
            && setup.again.iter().all(|hand| hand.len() == setup.hand_size);
        let words =
            Self { setup, dealt: Vec::new(), resigned: vec![false; seats], past: Cache::default() };
        is_valid.then_some(words).ok_or_else(|| Damaged::new("a hand has an impossible size"))
    }

    fn to_move(&self) -> Vec<usize> {
        let plays = self.dealt.last().into_iter().flat_map(|round| &round.plays);
        plays.enumerate().filter(|(_, play)| !play.is_done).map(|(seat, _)| seat).collect()
    }

    fn advance(&self, resources: &Resources, rng: &mut Rng) -> Option<Event> {
        let (Setup { hand_size, again, .. }, lexicon) = (&self.setup, resources.lexicon());
        self.is_deal_next().then(|| match again.get(self.dealt.len()) {
            Some(hand) => deal::solved(hand.clone(), lexicon),
            None => {
                let best = self.dealt.iter().flat_map(|round| &round.best);
                deal::deal(*hand_size, &Vec::from_iter(best.map(|it| &*it.word)), lexicon, rng)
            }
        })
    }

    fn pause_ms(&self) -> Option<Time> {
        let seconds = self.setup.pause_seconds?;
        (!self.dealt.is_empty() && self.is_deal_next()).then(|| 1000 * Time::from(seconds))
    }

    fn judge(
        &self,
        mover: Mover,
        action: &wire::Action,
        resources: &Resources,
        _: &mut Rng,
    ) -> Result<Event, String> {
        let (seat, round) = (mover.seat, self.dealt.last().ok_or("No hand has been dealt.")?);
        let word = match (action.word.as_deref().map(str::trim), action.done) {
            (None, true) => return Ok(Event::Ended { seat, timed_out: false }),
            (Some(word), false) if !word.is_empty() => letters::plain(word),
            _ => return Err(Self::ACTION_HINT.into()),
        };
        letters::spend(&round.plays[seat].letters, &word)?;
        if word.len() < letters::FEWEST {
            return Err(format!("A word has at least {} letters.", letters::FEWEST));
        }
        if !resources.lexicon().contains(&word) {
            return Err(format!("{word:?} is not in the word list."));
        }
        let score = letters::score(&word, round.hand.len());
        Ok(Event::Spelled { seat, word: Scored { word, score } })
    }

    fn time_out(&self, Mover { seat, .. }: Mover) -> Timeout<Event> {
        Timeout { event: Some(Event::Ended { seat, timed_out: true }), forfeits: false }
    }

    fn apply(&mut self, event: Event) -> Result<(), Damaged> {
        match event {
            Event::Dealt { hand, best } => {
                let play =
                    |&is_done: &bool| Play { letters: hand.clone(), is_done, ..Play::default() };
                let plays = self.resigned.iter().map(play).collect();
                self.dealt.push(Round { hand, best, plays });
            }
            Event::Spelled { seat, word } => {
                let play = self.play_of(seat)?;
                play.letters = letters::spend(&play.letters, &word.word).map_err(Damaged::new)?;
                play.is_done = play.letters.is_empty();
                play.words.push(word);
            }
            Event::Ended { seat, timed_out } => {
                let play = self.play_of(seat)?;
                (play.is_done, play.timed_out) = (true, timed_out);
            }
        }
        Ok(())
    }

    fn resign(&mut self, seat: usize) {
        self.resigned[seat] = true;
        self.play_of(seat).into_iter().for_each(|play| play.is_done = true);
    }

    fn view(&self, viewer: Viewer) -> wire::View {
        self.show(viewer)
    }

    fn shared_parts(&self, over: bool) -> Vec<ViewPart> {
        let finished = self.finished(over);
        let key = (finished.len(), self.resigned.iter().filter(|&&is_out| is_out).count());
        let past = self.past.get_or(key, || view_part(&self.past_fields(finished)));
        vec![view_part(&self.round_fields()), past]
    }

    fn own_part(&self, viewer: Viewer) -> ViewPart {
        view_part(&self.own_fields(viewer))
    }

    fn scores(&self) -> Option<Vec<u32>> {
        let totals = (0..self.resigned.len()).map(|seat| total(&self.dealt, seat));
        (self.is_between_rounds() && self.dealt.len() >= self.setup.rounds)
            .then(|| totals.collect())
    }

    /// A round that was cut short counts, as it does in the last view.
    fn feats(&self, seat: usize) -> Feats {
        let words = self.dealt.iter().flat_map(|round| &round.plays[seat].words);
        let best = words.map(|word| (word.score, word.word.clone())).max();
        Feats { points: Some(total(&self.dealt, seat)), best, ..Feats::default() }
    }

    /// The weaker bots play the best word that they know, and give no thought to what it leaves.
    fn bot(
        view: &wire::View,
        _: usize,
        level: Level,
        resources: &Resources,
        _: &mut Rng,
    ) -> wire::Action {
        let (letters, size) = (view.letters.as_deref().unwrap_or_default(), view.hand.len());
        let word = match level {
            Level::Easy => solver::best_word(letters, size, resources.lexicon(), Rarity::Basic),
            Level::Medium => {
                solver::best_word(letters, size, resources.lexicon(), Rarity::Everyday)
            }
            Level::Hard => {
                solver::best_sequence(letters, size, resources.lexicon()).into_iter().next()
            }
        };
        build!(wire::Action { done: word.is_none(), word })
    }
}
