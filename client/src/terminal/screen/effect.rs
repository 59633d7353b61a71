//! What a page asks the app to do after a key.

use turnhall_protocol::Request;

#[derive(Clone)]
pub enum Effect {
    None,
    /// The requests are made in order, until one fails.
    Send(Vec<Request>),
    Notice(String),
    /// A pager opens with this title and these paragraphs.
    Read(&'static str, Vec<String>),
    /// A pager opens at the end of these lines.
    ReadChat(Vec<String>),
    OpenHistory,
    OpenStandings,
    ToggleBell,
    Quit,
}
