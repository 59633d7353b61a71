//! From a text frame to a request.

use serde::Deserialize;
use serde_json::Value;
use serde_json::value::RawValue;
use turnhall_engine::read_json;
use turnhall_protocol::{Envelope, ErrorCode, Refusal, Request};

/// The fields of every request. They can be read even where the others cannot.
#[derive(Deserialize)]
struct Head<'a> {
    id: Option<i64>,
    #[serde(rename = "type", borrow)]
    kind: Option<&'a RawValue>,
}

/// Reads a request, and its id even if the rest is malformed.
pub fn parse(text: &str) -> (Option<i64>, Result<Request, Refusal>) {
    // Serde would take a list for a struct's fields in order.
    let is_object = text.trim_start().starts_with('{');
    let head = serde_json::from_str::<Head>(text).ok().filter(|_| is_object);
    let request = match &head {
        // Serde would take a number for a request's place in the enum.
        Some(Head { kind: Some(kind), .. }) if !kind.get().starts_with('"') => {
            Err("`type` must be a string".to_owned())
        }
        // The tagged enum would first copy every field, and nearly all requests are moves.
        Some(Head { kind: Some(kind), .. })
            if kind.get() == r#""play""#
                && let Ok(play) = serde_json::from_str(text) =>
        {
            Ok(Request::Play(play))
        }
        Some(_) => serde_json::from_str(text).map_err(|error| diagnose(text, Some(error))),
        None => Err(diagnose(text, None)),
    };
    let refuse = |cause| ErrorCode::BadRequest.because(format!("That is malformed: {cause}."));
    (head.and_then(|head| head.id), request.map_err(refuse))
}

/// Reads the text again, slowly, to name what is wrong with it.
fn diagnose(text: &str, first: Option<serde_json::Error>) -> String {
    match serde_json::from_str::<Value>(text).map(|value| read_json::<Envelope<Request>>(&value)) {
        Err(error) => format!("it is not valid JSON, {error}"),
        Ok(Err(cause)) => cause,
        Ok(Ok(_)) => first.map_or_else(|| "a field is given twice".into(), |e| e.to_string()),
    }
}
