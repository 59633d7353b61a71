//! Trying again: how long to wait, and what makes a request safe to send twice.

use std::hash::{BuildHasher, RandomState};
use std::time::Duration;

use turnhall_protocol::tournament::Direct;
use turnhall_protocol::{
    AddSeat, Amend, Create, ErrorCode, FreeSeat, Refusal, Rematch, Request, Resign,
};

const FIRST_PAUSE: Duration = Duration::from_millis(100);
/// This is short, since turn clocks run again as soon as a server is back.
const LONGEST_PAUSE: Duration = Duration::from_secs(3);
/// If the server asks for a longer wait, the caller is given the refusal instead.
const LONGEST_ASKED_PAUSE: Duration = Duration::from_secs(10);

/// Each pause doubles, and is cut by up to half so that clients do not all return at once.
pub(crate) struct Backoff(Duration);

impl Backoff {
    pub fn new() -> Self {
        Self(FIRST_PAUSE)
    }

    pub fn pause(&mut self) -> Duration {
        let full = self.0;
        self.0 = LONGEST_PAUSE.min(full * 2);
        full.mul_f64(1.0 - random() as f64 / u64::MAX as f64 / 2.0)
    }

    /// Returns how long to wait before repeating a refused request, if repeating it could help.
    pub fn pause_after(&mut self, refusal: &Refusal) -> Option<Duration> {
        let asked = Duration::from_millis(refusal.retry_after_ms.unwrap_or(0));
        let is_transient = matches!(refusal.code, ErrorCode::RateLimited | ErrorCode::Unavailable);
        (is_transient && asked <= LONGEST_ASKED_PAUSE).then(|| asked.max(self.pause()))
    }
}

/// Fills in the `key` or `match` by which a server knows a repeat, where the caller gave none.
pub(crate) fn make_repeatable(request: &mut Request, current_match: Option<&str>) {
    match request {
        Request::Create(Create { key, .. })
        | Request::AddSeat(AddSeat { key, .. })
        | Request::FreeSeat(FreeSeat { key, .. })
        | Request::Direct(Direct { key, .. })
        | Request::Amend(Amend { key, .. }) => _ = key.get_or_insert_with(random_key),
        Request::CreateTournament(create) => _ = create.key.get_or_insert_with(random_key),
        Request::Resign(Resign { match_id, .. }) | Request::Rematch(Rematch { match_id, .. }) => {
            *match_id = match_id.take().or(current_match.map(str::to_owned));
        }
        _ => {}
    }
}

fn random_key() -> String {
    format!("{:016x}{:016x}", random(), random())
}

/// The system seeds each `RandomState`, and unlike asking it directly this cannot fail.
fn random() -> u64 {
    RandomState::new().hash_one(())
}

#[cfg(test)]
mod tests {
    use turnhall_protocol::build;

    use super::*;

    #[test]
    fn pauses_grow_to_a_limit_and_vary() {
        let mut backoff = Backoff::new();
        let pauses: Vec<Duration> = (0..100).map(|_| backoff.pause()).collect();
        assert!(pauses[0] <= FIRST_PAUSE);
        assert!(pauses[9..].iter().all(|it| (LONGEST_PAUSE / 2..=LONGEST_PAUSE).contains(it)));
        assert!(pauses[9..].iter().any(|&pause| pause != pauses[9]));
    }

    #[test]
    fn only_a_refusal_that_soon_passes_is_waited_out() {
        let pause = |code: ErrorCode, retry_after_ms| {
            let mut refusal = code.because("No.");
            refusal.retry_after_ms = retry_after_ms;
            Backoff::new().pause_after(&refusal)
        };
        assert_eq!(pause(ErrorCode::RateLimited, Some(2000)), Some(Duration::from_secs(2)));
        assert_eq!(pause(ErrorCode::RateLimited, Some(u64::MAX)), None);
        assert!(pause(ErrorCode::Unavailable, None).is_some());
        assert_eq!(pause(ErrorCode::IllegalAction, None), None);
    }

    #[test]
    fn a_key_or_match_is_filled_in_only_where_there_is_none() {
        let made = |mut request| {
            make_repeatable(&mut request, Some("now"));
            request
        };
        let create = made(Request::Create(Create::default()));
        assert_ne!(create, made(Request::Create(Create::default())));
        assert_eq!(create, made(create.clone()));
        let resign = |id: &str| Request::Resign(build!(Resign { match_id: Some(id.into()) }));
        assert_eq!(made(Request::Resign(Resign::default())), resign("now"));
        assert_eq!(made(resign("earlier")), resign("earlier"));
    }
}
