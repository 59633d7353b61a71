//! Fetching a whole list from a server that sends it a page at a time.

use crate::Error;

/// Joins the items of every page. `fetch` takes a page's cursor, and returns its items and the next
/// cursor. `max_pages` guards against a server whose pages never end.
pub(crate) async fn fetch_all<T, F>(
    max_pages: usize,
    fetch: impl Fn(Option<String>) -> F,
) -> Result<Vec<T>, Error>
where
    F: Future<Output = Result<(Vec<T>, Option<String>), Error>>,
{
    let (mut all, mut after) = (Vec::new(), None);
    for _ in 0..max_pages {
        let (items, next) = fetch(after).await?;
        all.extend(items);
        let Some(next) = next else { break };
        after = Some(next);
    }
    Ok(all)
}
