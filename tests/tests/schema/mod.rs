//! The committed JSON Schema, against the real server and against invalid messages.

mod invalid;
mod traffic;

use jsonschema::Validator;
use serde_json::{Value, json};
use turnhall_tests::Server;

const COMMITTED: &str = include_str!("../../../protocol/schema.json");

fn schema() -> Value {
    serde_json::from_str(COMMITTED).unwrap()
}

/// A validator for one definition, such as `Request` or `Message`.
fn validator(definition: &str) -> Validator {
    let mut schema = schema();
    schema["anyOf"] = json!([{"$ref": format!("#/$defs/{definition}")}]);
    jsonschema::validator_for(&schema).unwrap()
}

#[test]
fn the_schema_is_valid_json_schema() {
    assert_eq!(jsonschema::meta::validate(&schema()).map_err(|error| error.to_string()), Ok(()));
}

#[tokio::test]
async fn the_server_gives_the_committed_schema_as_json() {
    let response = Server::start().await.get("/schema.json").await;
    assert_eq!(response.status, 200);
    assert_eq!(response.headers["content-type"], "application/json");
    assert!(response.text() == COMMITTED, "the served schema is not the committed one");
}
