//! The bots that every outside game gets. Without secrets they use Monte Carlo tree search. Its tree
//! holds actions and no states, so each trial meets chance afresh.

use turnhall_protocol::Level;

use super::position::Position;
use super::{Chance, Rules};
use crate::Rng;

/// How many actions a bot may try out for one of its own.
const MEDIUM_STEPS: usize = 1_500;
const HARD_STEPS: usize = 30_000;
/// A trial that has not ended after this many actions counts as a draw.
const TRIAL_STEPS: usize = 150;
/// A trial costs at least this many steps, so that a bot near the end of a match answers quickly.
const LEAST_COST: usize = 10;
/// The weight that UCB1 gives to actions that have seldom been tried.
const EXPLORATION: f64 = 1.0;

/// A bot's action, unless the game offers none.
pub fn choose<R: Rules>(
    position: &Position<R>,
    seat: usize,
    level: Level,
    rng: &mut Rng,
) -> Option<R::Action> {
    let (view, mut chance) = (position.state.view(Some(seat)), Chance::unrecorded(rng));
    if let Some(action) = R::bot(&view, seat, level, &mut chance) {
        return Some(action);
    }
    let offered = R::scene(&view, Some(seat)).into_actions();
    let mut steps = match level {
        _ if R::SECRETS || offered.len() < 2 => return chance.pick(&offered).cloned(),
        Level::Easy => return chance.pick(&offered).cloned(),
        Level::Medium => MEDIUM_STEPS,
        Level::Hard => HARD_STEPS,
    };
    let mut tree = Vec::new();
    while steps > 0 {
        let mut trial = Trial {
            state: position.state.clone(),
            seats: position.seats,
            steps: 0,
            chance: &mut chance,
        };
        trial.descend(&mut tree, Some(seat));
        steps = steps.saturating_sub(trial.steps.max(LEAST_COST));
    }
    let merit = |node: &Node<_>| f64::from(node.visits) + node.mean();
    tree.into_iter().max_by(|a, b| merit(a).total_cmp(&merit(b))).map(|node| node.action)
}

struct Node<A> {
    seat: usize,
    action: A,
    visits: u32,
    /// What those visits were worth to the seat, each from 0 to 1.
    worth: f64,
    replies: Vec<Node<A>>,
}

impl<A> Node<A> {
    fn mean(&self) -> f64 {
        self.worth / f64::from(self.visits)
    }
}

/// One imagined way for the match to go on.
struct Trial<'a, R> {
    state: R,
    seats: usize,
    steps: usize,
    chance: &'a mut Chance,
}

impl<R: Rules> Trial<'_, R> {
    /// Follows the tree until it adds a node, plays on at random, and gives each seat's rank.
    fn descend(
        &mut self,
        nodes: &mut Vec<Node<R::Action>>,
        seat: Option<usize>,
    ) -> Option<Vec<u32>> {
        let Some((seat, offered)) = self.next_turn(seat) else { return self.ranks() };
        let is_open = |node: &Node<_>| node.seat == seat && offered.contains(&node.action);
        let is_new = |action: &&_| !nodes.iter().any(|it| it.seat == seat && it.action == **action);
        let untried: Vec<_> = offered.iter().filter(is_new).collect();
        let node = match self.chance.pick(&untried) {
            Some(&action) => nodes.push_mut(Node {
                seat,
                action: action.clone(),
                visits: 0,
                worth: 0.0,
                replies: Vec::new(),
            }),
            None => {
                let all = f64::from(nodes.iter().map(|node| node.visits).sum::<u32>()).ln();
                let promise =
                    |it: &Node<_>| it.mean() + EXPLORATION * (all / f64::from(it.visits)).sqrt();
                nodes
                    .iter_mut()
                    .filter(|node| is_open(node))
                    .max_by(|a, b| promise(a).total_cmp(&promise(b)))?
            }
        };
        let is_legal = self.play(seat, node.action.clone());
        let ranks = match node.visits {
            _ if !is_legal => None,
            0 => self.play_out(),
            _ => self.descend(&mut node.replies, None),
        };
        node.visits += 1;
        node.worth +=
            if is_legal { ranks.as_ref().map_or(0.5, |ranks| share(ranks, seat)) } else { 0.0 };
        ranks
    }

    fn play_out(&mut self) -> Option<Vec<u32>> {
        while let Some((seat, mut offered)) = self.next_turn(None) {
            let action = offered.swap_remove(self.chance.below(offered.len()));
            self.play(seat, action).then_some(())?;
        }
        self.ranks()
    }

    /// Who acts next and what they are offered, unless the trial is over.
    fn next_turn(&mut self, seat: Option<usize>) -> Option<(usize, Vec<R::Action>)> {
        if self.steps >= TRIAL_STEPS || self.state.outcome().is_some() {
            return None;
        }
        let seat = seat.or_else(|| self.state.to_move().first().copied())?;
        let offered = R::scene(&self.state.view(Some(seat)), Some(seat)).into_actions();
        (!offered.is_empty()).then_some((seat, offered))
    }

    fn play(&mut self, seat: usize, action: R::Action) -> bool {
        self.steps += 1;
        self.state.play(seat, action, self.chance).is_ok()
    }

    fn ranks(&self) -> Option<Vec<u32>> {
        Some(self.state.outcome()?.ranks(self.seats))
    }
}

/// The share of the others that a seat beat, with a tie as a half.
fn share(ranks: &[u32], seat: usize) -> f64 {
    let halves: i32 = ranks.iter().map(|other| ranks[seat].cmp(other) as i32 + 1).sum();
    f64::from(halves - 1) / (2 * ranks.len() - 2).max(1) as f64
}
