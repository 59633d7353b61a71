//! A server's address, and the links to rooms and matches.

use turnhall::{Address, Invitation, MatchLink};

pub fn run(text: &str) {
    let (mut servers, mut names) = (vec![text.parse::<Address>().ok()], Vec::new());
    if let Ok(Invitation { server, code, .. }) = text.parse() {
        servers.push(server);
        names.push(code);
    }
    if let Ok(MatchLink { server, id, .. }) = text.parse() {
        servers.push(server);
        names.push(id);
    }
    for address in servers.into_iter().flatten() {
        assert_eq!(address.to_string().parse().as_ref(), Ok(&address));
        assert!(address.link("ws").chars().all(|c| c.is_ascii_graphic()));
    }
    assert!(names.iter().all(|name| !name.is_empty() && !name.contains(['/', '?', '#'])));
}
