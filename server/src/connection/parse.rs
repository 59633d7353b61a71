//! From a text frame to a request.

use serde_json::Value;
use turnhall_engine::read_json;
use turnhall_protocol::{Envelope, ErrorCode, Refusal, Request};

/// Reads a request, and its id even if the rest is malformed.
pub fn parse(text: &str) -> (Option<i64>, Result<Request, Refusal>) {
    if let Ok(Envelope { id, body }) = serde_json::from_str(text) {
        return (id, Ok(body));
    }
    let bad = |cause| ErrorCode::BadRequest.because(format!("That is not a request: {cause}."));
    match serde_json::from_str::<Value>(text) {
        Ok(value) => {
            let request = read_json::<Envelope<Request>>(&value);
            (value["id"].as_i64(), request.map(|request| request.body).map_err(bad))
        }
        Err(error) => (None, Err(bad(format!("it is not JSON, {error}")))),
    }
}
