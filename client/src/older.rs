//! Saying what a server of an earlier release lacks. By itself it calls such a request malformed.

use turnhall_protocol::{ErrorCode, Refusal, Request};

use crate::{Api, Error};

pub(crate) const FIRST_RELEASE: &str = "0.1.0";

/// Fails with `not_found` on a server of the first release. The feature is named as it reads after "has no".
pub(crate) async fn require(api: &Api, feature: &str) -> Result<(), Error> {
    match &*api.server_info().await?.version {
        FIRST_RELEASE => Err(ErrorCode::NotFound.because(lacks(feature)).into()),
        _ => Ok(()),
    }
}

/// Gives the true cause of a refusal, if the request is newer than the server.
pub(crate) fn explain(version: &str, request: &Request, refusal: Refusal) -> Refusal {
    let is_misread = matches!(refusal.code, ErrorCode::BadRequest | ErrorCode::IllegalAction);
    match newer_feature(request) {
        Some(feature) if is_misread && version == FIRST_RELEASE => {
            refusal.code.because(lacks(feature))
        }
        _ => refusal,
    }
}

fn lacks(feature: &str) -> String {
    format!(
        "This server is Turnhall {FIRST_RELEASE}, which has no {feature}. Ask its host to upgrade."
    )
}

fn newer_feature(request: &Request) -> Option<&'static str> {
    Some(match request {
        Request::Readmit(_) => "way to let a removed player back",
        Request::Lock(_) => "locks on rooms",
        Request::SetChat(_) => "switch for a room's chat",
        Request::People => "list of who is watching",
        Request::RenameGuest(_) | Request::RemoveGuest(_) => "way to change a guest",
        Request::Amend(amend) if amend.change.get("gone").is_some() => "way to go home early",
        Request::Amend(amend) if amend.change.get("end").is_some() => "way to end a game early",
        Request::CreateTournament(_)
        | Request::JoinTournament(_)
        | Request::WatchTournament(_)
        | Request::LeaveTournament(_)
        | Request::Direct(_) => "tournaments",
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use serde_json::{from_value, json};
    use tokio::io::{AsyncBufReadExt, AsyncWriteExt, BufReader};
    use tokio::net::TcpListener;

    use super::*;
    use crate::{LinkError, Roots};

    /// A server that knows no route but the one that gives its version.
    async fn server(version: &str) -> Api {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let address = listener.local_addr().unwrap().to_string().parse().unwrap();
        let info = json!({"id": "7", "name": "Hall", "version": version}).to_string();
        tokio::spawn(async move {
            while let Ok((stream, _)) = listener.accept().await {
                let mut lines = BufReader::new(stream).lines();
                let is_known = lines.next_line().await.unwrap().unwrap().contains("/api/server");
                while !lines.next_line().await.unwrap().unwrap().is_empty() {}
                let (status, body) = if is_known { (200, &*info) } else { (404, "Nothing.") };
                let response = format!("HTTP/1.0 {status} Status\r\n\r\n{body}");
                lines.get_mut().write_all(response.as_bytes()).await.unwrap();
            }
        });
        Api::new(address, Roots::default())
    }

    #[tokio::test]
    async fn a_route_that_the_first_release_lacks_is_named() {
        let error = server("0.1.0").await.tournaments(None).await.unwrap_err();
        assert_eq!(error.code(), Some(ErrorCode::NotFound));
        assert!(error.to_string().contains("0.1.0, which has no tournaments."), "{error}");

        let error = server("0.2.0").await.tournaments(None).await.unwrap_err();
        assert!(matches!(error, Error::Unreachable { cause: LinkError::NotTurnhall, .. }));
    }

    #[test]
    fn only_a_request_that_is_newer_than_the_server_is_explained() {
        let said = |version, request, code: ErrorCode| {
            let refusal = explain(version, &from_value(request).unwrap(), code.because("No."));
            assert_eq!(refusal.code, code);
            refusal.message
        };
        let amend = |change| json!({"type": "amend", "match": "M", "seat": 0, "change": change});
        let lock = || json!({"type": "lock", "locked": true});
        assert_eq!(
            said("0.1.0", lock(), ErrorCode::BadRequest),
            "This server is Turnhall 0.1.0, which has no locks on rooms. Ask its host to upgrade."
        );
        let end = said("0.1.0", amend(json!({"end": true})), ErrorCode::IllegalAction);
        assert!(end.contains("has no way to end a game early."), "{end}");

        assert_eq!(said("0.2.0", lock(), ErrorCode::BadRequest), "No.");
        assert_eq!(said("0.1.0", lock(), ErrorCode::RateLimited), "No.");
        assert_eq!(said("0.1.0", amend(json!({"away": 1})), ErrorCode::IllegalAction), "No.");
    }
}
