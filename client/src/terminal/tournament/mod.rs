//! Following a tournament, in line mode and on the full screen alike. `lines` has what both say of it,
//! and `command` the words that both take.

pub mod command;
pub mod lines;

use turnhall_protocol::tournament::TournamentState;
use turnhall_protocol::{Enter, Phase, Request, build};

pub struct Follower {
    pub state: TournamentState,
    pub player: String,
    /// The last room that the player was taken to. If they leave it, they are not taken back.
    taken_to: Option<String>,
}

impl Follower {
    /// Takes in a state, and gives the one before.
    pub fn update(
        follower: &mut Option<Self>,
        state: TournamentState,
        player: &str,
    ) -> Option<TournamentState> {
        let (before, taken_to) = follower.take().map(|it| (it.state, it.taken_to)).unzip();
        *follower = Some(Self { state, player: player.into(), taken_to: taken_to.flatten() });
        before
    }

    /// The request that takes the player to a match that they have not been taken to.
    pub fn take_join(&mut self) -> Option<Request> {
        let earlier = std::mem::replace(&mut self.taken_to, self.state.your_room.clone());
        let room = self.state.your_room.clone().filter(|_| earlier != self.taken_to)?;
        Some(Request::Join(build!(Enter { room })))
    }

    pub fn is_owner(&self) -> bool {
        self.state.owner == self.player
    }

    /// Whether it has finished, and no other comes after it.
    pub fn is_over(&self) -> bool {
        self.state.phase == Phase::Finished && self.state.next.is_none()
    }
}
