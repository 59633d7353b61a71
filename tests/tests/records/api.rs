//! Asking the HTTP API, and picking fields out of its answers.

use serde_json::Value;
use turnhall_tests::{Response, Server};

/// One field of each object in a list.
pub fn column(list: &Value, field: &str) -> Value {
    list.as_array().unwrap().iter().map(|it| it[field].clone()).collect()
}

/// Some fields of each object in a list.
pub fn columns(list: &Value, fields: &[&str]) -> Value {
    let row = |it: &Value| fields.iter().map(|&field| it[field].clone()).collect::<Value>();
    list.as_array().unwrap().iter().map(row).collect()
}

/// Some fields of each row of a table of standings.
pub async fn standings(server: &Server, table: &str, fields: &[&str]) -> Value {
    columns(&server.json(&format!("/api/standings/{table}")).await["players"], fields)
}

/// The answer to an admin request that must succeed.
pub async fn admin(server: &Server, request: Value) -> Value {
    let response = server.as_host(request).await;
    assert_eq!(response.status, 200, "{}", response.text());
    response.json()
}

/// The status and error code of a refusal, like `404 not_found`.
pub fn refusal(response: Response) -> String {
    format!("{} {}", response.status, response.json()["code"].as_str().unwrap_or("with no code"))
}
