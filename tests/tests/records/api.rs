//! The HTTP API, as a test asks it.

use super::*;

pub trait Api {
    /// The status and JSON of a GET under `/api`.
    async fn fetch(&self, path: &str, headers: &[(&str, &str)]) -> (u16, Value);
    /// The same for a host's request, with whatever headers.
    async fn post(&self, request: &Value, headers: &[(&str, &str)]) -> (u16, Value);
    fn host_token(&self) -> String;

    async fn read(&self, path: &str) -> Value {
        succeeded(self.fetch(path, &[]).await)
    }

    async fn standings(&self, table: &str, fields: &[&str]) -> Value {
        columns(&self.read(&format!("standings/{table}")).await["players"], fields)
    }

    async fn try_admin(&self, request: Value) -> (u16, Value) {
        self.post(&request, &[("Authorization", &format!("Bearer {}", self.host_token()))]).await
    }

    async fn admin(&self, request: Value) -> Value {
        succeeded(self.try_admin(request).await)
    }
}

impl Api for Server {
    async fn fetch(&self, path: &str, headers: &[(&str, &str)]) -> (u16, Value) {
        let response = self.http(&format!("GET /api/{path}"), headers, "").await;
        (response.status, response.text().parse().unwrap())
    }

    async fn post(&self, request: &Value, headers: &[(&str, &str)]) -> (u16, Value) {
        let response = self.http("POST /api/admin", headers, &request.to_string()).await;
        (response.status, response.text().parse().unwrap())
    }

    fn host_token(&self) -> String {
        std::fs::read_to_string(self.data().join("host-token")).unwrap().trim().to_owned()
    }
}

fn succeeded((status, answer): (u16, Value)) -> Value {
    assert_eq!(status, 200, "{answer}");
    answer
}

/// The status and error code of a refusal, like `404 not_found`.
pub fn refusal((status, answer): (u16, Value)) -> String {
    format!("{status} {}", answer["code"].as_str().unwrap_or("with no code"))
}
