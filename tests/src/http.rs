//! A small HTTP client, written by hand so that a test can send any header, even a malformed one.

use std::collections::HashMap;

use serde_json::Value;
use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};

use crate::{Route, Server, Stream, soon};

/// What a server answered.
#[derive(Debug)]
pub struct Response {
    /// The status code.
    pub status: u16,
    /// The headers, by their names in lower case.
    pub headers: HashMap<String, String>,
    /// The body, as it was sent.
    pub body: Vec<u8>,
}

impl Response {
    /// The body, which must be text.
    pub fn text(&self) -> &str {
        str::from_utf8(&self.body).expect("the body is text")
    }

    /// The body, which must be JSON.
    pub fn json(&self) -> Value {
        serde_json::from_slice(&self.body).expect("the body is JSON")
    }
}

impl Server {
    /// The response to a plain GET.
    pub async fn get(&self, path: &str) -> Response {
        self.http(&format!("GET {path}"), &[], "").await
    }

    /// The JSON that a GET is answered with.
    pub async fn json(&self, path: &str) -> Value {
        let response = self.get(path).await;
        assert_eq!(response.status, 200, "{path}: {}", response.text());
        response.json()
    }

    /// One figure of `/metrics`, by its name after `turnhall_`.
    pub async fn metric(&self, name: &str) -> f64 {
        let (metrics, name) = (self.get("/metrics").await, format!("turnhall_{name} "));
        let figure = metrics.text().lines().find_map(|line| line.strip_prefix(&name)?.parse().ok());
        figure.unwrap_or_else(|| panic!("no {name} in {}", metrics.text()))
    }

    /// Sends a request to the admin API, with the host token.
    pub async fn as_host(&self, request: Value) -> Response {
        let bearer = format!("Bearer {}", self.host_token());
        self.http("POST /api/admin", &[("Authorization", &bearer)], &request.to_string()).await
    }

    /// Sends a request such as `GET /`. `Host` is the server's address unless `headers` has one.
    pub async fn http(&self, request: &str, headers: &[(&str, &str)], body: &str) -> Response {
        Route::to(&self.address).http(request, headers, body).await
    }
}

impl Route {
    /// Sends a request on a new connection, as [`Server::http`] does.
    pub async fn http(&self, request: &str, headers: &[(&str, &str)], body: &str) -> Response {
        let mut stream = self.open().await.expect("the server accepts");
        self.http_on(&mut stream, request, headers, body).await
    }

    /// Sends a request on an open connection, which stays open with `Connection: keep-alive`.
    pub async fn http_on(
        &self,
        stream: &mut dyn Stream,
        request: &str,
        headers: &[(&str, &str)],
        body: &str,
    ) -> Response {
        let length = body.len().to_string();
        let mut all = HashMap::from([("Host", &*self.address), ("Connection", "close")]);
        all.extend((!body.is_empty()).then_some(("Content-Length", &*length)));
        all.extend(self.headers.iter().map(|(name, value)| (*name, &**value)));
        all.extend(headers.iter().copied());
        let lines: String =
            all.iter().map(|(name, value)| format!("{name}: {value}\r\n")).collect();
        let request = format!("{request} HTTP/1.1\r\n{lines}\r\n{body}");
        stream.write_all(request.as_bytes()).await.expect("the server reads");
        soon("a response", read(BufReader::new(stream))).await
    }
}

async fn read(mut stream: BufReader<&mut dyn Stream>) -> Response {
    let mut head = String::new();
    while !head.ends_with("\r\n\r\n") {
        assert_ne!(stream.read_line(&mut head).await.expect("a head"), 0, "cut short: {head}");
    }
    let mut lines = head.lines();
    let status = lines.next().and_then(|line| line.split(' ').nth(1)?.parse().ok());
    let headers: HashMap<_, _> = (lines.filter_map(|line| line.split_once(": ")))
        .map(|(name, value)| (name.to_lowercase(), value.to_owned()))
        .collect();
    let length = headers.get("content-length").map_or(0, |it| it.parse().expect("a length"));
    let mut body = Vec::new();
    stream.take(length).read_to_end(&mut body).await.expect("a body");
    Response { status: status.expect("a status"), headers, body }
}
