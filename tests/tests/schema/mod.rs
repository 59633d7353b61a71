//! The committed JSON Schema, against the real server and against wrong messages.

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
    let (head, body) = response.split_once("\r\n\r\n").unwrap();
    assert!(head.starts_with("HTTP/1.1 200"), "{head}");
    assert!(head.contains("content-type: application/json"), "{head}");
    assert!(body == COMMITTED, "the served schema is not the committed one");
}
