//! Finding a person by name or tag in the public records, since a server lists no players.

use turnhall_protocol::build;

use super::standings;
use crate::paging::fetch_all;
use crate::terminal::games::Catalogue;
use crate::terminal::room::people::{self, Person};
use crate::terminal::ui::Failure;
use crate::{Api, Search};

const MAX_PAGES: usize = 20;
/// An id is a ULID, which begins with 0 until the year 3084.
const ID_CHARS: usize = 26;

pub async fn id_of(api: &Api, typed: &str) -> Result<String, Failure> {
    let is_id = typed.len() == ID_CHARS && typed.starts_with('0');
    if is_id && typed.chars().all(|c| c.is_ascii_alphanumeric()) {
        return Ok(typed.into());
    }
    let fetch = |after| async move {
        api.history(&build!(Search { after })).await.map(|page| (page.matches, page.next))
    };
    let seats = fetch_all(MAX_PAGES, fetch).await?.into_iter().flat_map(|past| past.seats);
    let mut known: Vec<_> =
        seats.filter_map(|seat| Some(Person { id: seat.player?, name: seat.name })).collect();
    for ranking in Catalogue::fetch(api).await.rankings() {
        let rows = standings::fetch(api, &ranking.game, ranking.mode, None, MAX_PAGES).await?;
        known.extend(rows.iter().map(|row| Person::new(&row.player, &row.name)));
    }
    let nobody =
        || format!("Nobody in the standings or recent matches has the name or tag {typed}.");
    Ok(people::find(typed, known)?.ok_or_else(nobody)?.id)
}
