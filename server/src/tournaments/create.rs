//! Making a tournament, alone or at the end of an evening.

use std::sync::Arc;

use turnhall_engine::director::{Director, Plan};
use turnhall_engine::{Id, room_code};
use turnhall_protocol::tournament::CreateTournament;
use turnhall_protocol::{ErrorCode, Refusal};

use super::stored::Action;
use super::{Feed, Tournaments};
use crate::rooms::AffectedPlayers;
use crate::runtime::fresh_rng;
use crate::store::{NewTournament, TournamentEntry, TournamentFilter};
use crate::{limits, text};

impl Tournaments {
    pub async fn create(
        self: &Arc<Self>,
        owner: Id,
        mut create: CreateTournament,
    ) -> Result<Feed, Refusal> {
        create.key = text::key(create.key)?;
        create.title = create.title.as_deref().map(text::title).transpose()?;
        let id = if let Some(key) = create.key.clone()
            && let Some(earlier) = self.store().find(TournamentFilter::Key(owner, key)).await?
        {
            earlier.id
        } else {
            self.check_cap_of(owner).await?;
            self.open(owner, &create).await?
        };
        Ok(Feed::new(self.clone(), owner, self.visit(id, Action::Look, false).await?))
    }

    async fn check_cap_of(&self, owner: Id) -> Result<(), Refusal> {
        let open =
            self.store().find_tournaments(TournamentFilter::UnfinishedOf(owner)).await?.len();
        if self.services().limited && open >= limits::TOURNAMENTS_PER_PLAYER {
            let cause =
                format!("You have {open} unfinished tournaments, the most allowed. End one.");
            return Err(ErrorCode::NotAllowed.because(cause));
        }
        Ok(())
    }

    /// Stores a new tournament under a code that is free.
    async fn open(&self, owner: Id, create: &CreateTournament) -> Result<Id, Refusal> {
        let (services, mut rng) = (self.services(), fresh_rng());
        for taken in 0..limits::CODE_TRIES {
            let (code, now) = (room_code(create.private, taken, &mut rng), services.clock.now());
            let plan = Plan::new(&services.catalogue, owner, create, code.clone(), now, &mut rng);
            let mut plan = plan.map_err(|cause| ErrorCode::BadRequest.because(cause))?;
            if let Some(name) = &create.after {
                plan.after = Some(self.end_of_evening(owner, name).await?);
            }
            let (key, after) = (create.key.clone(), plan.after);
            let Some(entry) = TournamentEntry::take(&mut Director::open(plan, now)?, now) else {
                break;
            };
            let new = NewTournament { code, creator: owner, key, after, entry };
            if let Some(id) = self.store().add_tournament(new).await? {
                tracing::info!(tournament = %id, player = %owner, game = create.game, "new tournament");
                self.lobby.room_list.refresh(AffectedPlayers::of([]));
                return Ok(id);
            }
        }
        Err(ErrorCode::ServerFull.because("The server has too many tournaments. Try later."))
    }

    /// The last tournament of the evening that this one is in.
    async fn end_of_evening(&self, owner: Id, name: &str) -> Result<Id, Refusal> {
        let mut last = self.find(name).await?;
        if last.creator != owner {
            return Err(
                ErrorCode::NotAllowed.because("Only a tournament's owner can add one after it.")
            );
        }
        while let Some(next) = self.store().find(TournamentFilter::After(last.id)).await? {
            last = next;
        }
        let most = limits::TOURNAMENTS_PER_EVENING;
        if self.store().load_evening(Some(last.id)).await?.len() >= most {
            return Err(ErrorCode::NotAllowed
                .because(format!("An evening has {most} tournaments at most.")));
        }
        Ok(last.id)
    }
}
