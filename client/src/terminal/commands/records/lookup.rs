//! Finding a person by name or tag in the public records, since a server lists no players.

use crate::terminal::games::catalogue::RANKINGS;
use crate::terminal::room::people::{self, Person};
use crate::terminal::ui::Failure;
use crate::{Api, Search};

/// How far each list is searched.
const MAX_PAGES: usize = 20;
/// An id is a ULID, which begins with 0 until the year 3084.
const ID_CHARS: usize = 26;

/// The public id of the one person that the text means, in any standings or recent match.
pub async fn id_of(api: &Api, typed: &str) -> Result<String, Failure> {
    let is_id = typed.len() == ID_CHARS && typed.starts_with('0');
    if is_id && typed.chars().all(|c| c.is_ascii_alphanumeric()) {
        return Ok(typed.into());
    }
    let (mut known, mut search) = (Vec::new(), Search::default());
    for _ in 0..MAX_PAGES {
        let page = api.history(&search).await?;
        let seats = page.matches.iter().flat_map(|past| &past.seats);
        known.extend(seats.filter_map(|seat| Some(Person::new(seat.player.as_ref()?, &seat.name))));
        let Some(next) = page.next else { break };
        search.after = Some(next);
    }
    for ranking in &RANKINGS {
        let mut after = None;
        for _ in 0..MAX_PAGES {
            let page = api.standings(ranking.game, ranking.mode, after.as_deref()).await?;
            known.extend(page.players.iter().map(|row| Person::new(&row.player, &row.name)));
            let Some(next) = page.next else { break };
            after = Some(next);
        }
    }
    let nobody =
        || format!("Nobody in the standings or recent matches has the name or tag {typed}.");
    let found = people::find(typed, known).and_then(|found| found.ok_or_else(nobody));
    found.map(|person| person.id).map_err(Failure::Explained)
}
