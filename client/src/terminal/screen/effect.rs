//! What a page asks the app to do after a key.

use turnhall_protocol::Request;

#[derive(Clone)]
pub enum Effect {
    None,
    /// Requests to make in order, until one fails.
    Send(Vec<Request>),
    Notice(String),
    /// A title, and the paragraphs to read under it.
    Read(&'static str, Vec<String>),
    OpenHistory,
    OpenStandings,
    ToggleBell,
    Quit,
}
