//! The browser client's files, as a browser gets them.

use std::io::Read;

use flate2::read::GzDecoder;

use super::*;

const WEB: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../server/web");

#[tokio::test]
async fn every_address_of_the_page_serves_it_under_a_strict_policy() {
    let server = Server::start().await;
    let index = std::fs::read_to_string(format!("{WEB}/index.html")).unwrap();
    let policy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; \
        connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; \
        require-trusted-types-for 'script'";
    for request in ["GET /", "GET /r/KXQT", "GET /screen", "GET /host/rooms"] {
        let page = server.http(request, &[], "").await;
        assert_eq!((page.status, page.text()), (200, &*index));
        assert_eq!(page.headers["content-type"], "text/html; charset=utf-8");
        assert_eq!(page.headers["content-security-policy"], policy);
        assert_eq!(page.headers["referrer-policy"], "no-referrer");
        assert_eq!(page.headers["cache-control"], "no-cache");
        assert_eq!(page.headers["vary"], "Accept-Encoding");
    }
}

#[tokio::test]
async fn every_file_is_served_with_its_type_and_together_they_are_under_150_kb() {
    let server = Server::start().await;
    let tag = &server.http("HEAD /", &[], "").await.headers["etag"];
    let mut total = 0;
    for (path, bytes) in crate::disk::read_files(WEB.as_ref()) {
        let name = path.strip_prefix(WEB).unwrap().to_str().unwrap().replace('\\', "/");
        let accept = [("Accept-Encoding", "br, gzip;q=0.8")];
        let file = server.http(&format!("GET /web/{name}"), &accept, "").await;
        assert_eq!(file.status, 200, "{name}");
        assert_eq!(file.headers["content-encoding"], "gzip");
        assert_eq!(file.headers["x-content-type-options"], "nosniff");
        assert_eq!(&file.headers["etag"], tag);
        let kind = match name.rsplit('.').next().unwrap() {
            "js" => "text/javascript",
            "css" => "text/css",
            "svg" => "image/svg+xml",
            _ => "",
        };
        assert!(file.headers["content-type"].starts_with(kind), "{name}: {:?}", file.headers);
        let mut plain = Vec::new();
        GzDecoder::new(&*file.body).read_to_end(&mut plain).unwrap();
        assert!(plain == server.get(&format!("/web/{name}")).await.body, "{name} differs");
        // A script loses its comments, and a browser test compares its tokens.
        assert!(plain == bytes || name.ends_with(".js"), "{name} differs");
        total += file.body.len();
    }
    assert!(total < 150_000, "the page is {total} bytes");
}

#[tokio::test]
async fn a_file_is_not_compressed_for_a_client_that_refuses_gzip() {
    let server = Server::start().await;
    for accepted in ["identity", "br", "gzip;q=0", "br, gzip; q=0.000"] {
        let page = server.http("GET /", &[("Accept-Encoding", accepted)], "").await;
        assert!(!page.headers.contains_key("content-encoding"), "{accepted}");
    }
}

#[tokio::test]
async fn a_cached_copy_is_confirmed_only_while_its_tag_is_current() {
    let mut server = Server::start().await;
    let head = server.http("HEAD /", &[], "").await;
    assert_eq!((head.status, head.text()), (200, ""));
    let tag = &head.headers["etag"];
    server.restart().await;
    for known in [tag, tag.trim_start_matches("W/"), &format!("\"old\", {tag}")] {
        let same = server.http("GET /r/KXQT", &[("If-None-Match", known)], "").await;
        assert_eq!((same.status, same.text(), &same.headers["etag"]), (304, "", tag));
    }
    assert_eq!(server.http("GET /", &[("If-None-Match", "W/\"old\"")], "").await.status, 200);
}

#[tokio::test]
async fn an_unknown_path_gets_a_sentence() {
    let server = Server::start().await;
    for path in ["/nowhere", "/web/", "/web/missing.js", "/web/../Cargo.toml", "/r/KXQT/more"] {
        let missing = server.get(path).await;
        assert_eq!((missing.status, missing.text()), (404, "There is nothing at this address.\n"));
    }
}
