//! A server that cannot start says what to do, in one sentence.

use tempfile::TempDir;

use super::*;

#[tokio::test]
async fn a_port_or_a_directory_that_is_in_use_is_refused_with_the_flag_to_change() {
    let server = Server::start().await;
    let busy = Launch::default().listen(&server.address).error().await;
    assert!(busy.contains("is in use") && busy.contains("--listen"), "{busy}");
    assert!(busy.contains("already running") && busy.contains(&server.address), "{busy}");
    let other = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let busy = Launch::default().listen(&other.local_addr().unwrap().to_string()).error().await;
    assert!(busy.contains(&format!("\" (process {})", std::process::id())), "{busy}");
    let locked = Launch::default().data(&server.data()).error().await;
    assert!(locked.starts_with("Another server is using") && locked.contains("--data"), "{locked}");
}

#[tokio::test]
async fn a_directory_that_cannot_be_written_is_refused() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let unwritable = Launch::default().data(&file.path().join("data")).error().await;
    assert!(unwritable.starts_with("Cannot write to") && unwritable.contains("--data"));
}

#[cfg(unix)]
#[tokio::test]
async fn a_newer_or_damaged_database_is_left_untouched() {
    let mut server = Server::start().await;
    server.stop().await;
    let path = server.data().join("turnhall.db");
    let mut bytes = std::fs::read(&path).unwrap();
    // In a database's header, byte 63 is the lowest of its version, and byte 0 begins its magic.
    for (byte, cause) in [(63, "newer Turnhall"), (0, "is damaged")] {
        bytes[byte] = 99;
        std::fs::write(&path, &bytes).unwrap();
        assert!(Launch::default().data(&server.data()).error().await.contains(cause));
        assert!(std::fs::read(&path).unwrap() == bytes);
    }
}

#[cfg(unix)]
#[tokio::test]
async fn damage_anywhere_in_a_database_is_found_and_neither_it_nor_its_log_is_touched() {
    const PAGE: usize = 4096;
    let mut server = Server::start().await;
    pair(&server, tic_tac_toe()).await;
    server.stop().await;
    server.restart().await;
    // The crash leaves the players' pages in the log, and the others only in the database.
    server.player("Cy").await;
    server.kill().await;

    let [path, log] = ["turnhall.db", "turnhall.db-wal"].map(|name| server.data().join(name));
    let [whole, logged] = [&path, &log].map(|path| std::fs::read(path).unwrap());
    let events = whole.windows(9).position(|bytes| bytes == br#""started""#).unwrap() / PAGE * PAGE;
    let mut overwritten = whole.clone();
    overwritten[events..events + PAGE].fill(0xff);
    for bytes in [&overwritten, &whole[..events]] {
        std::fs::write(&path, bytes).unwrap();
        assert!(Launch::default().data(&server.data()).error().await.contains("is damaged"));
        assert!(std::fs::read(&path).unwrap() == bytes && std::fs::read(&log).unwrap() == logged);
    }
}

#[tokio::test]
async fn a_word_list_that_is_missing_or_has_no_usable_word_is_refused() {
    let directory = TempDir::new().unwrap();
    let list = directory.path().join("list.txt");
    let flags = ["--words", list.to_str().unwrap()];
    let missing = Launch::new(&flags).error().await;
    assert!(missing.starts_with("Cannot use the word list") && missing.contains("list.txt"));
    std::fs::write(&list, "123\n\n").unwrap();
    assert!(Launch::new(&flags).error().await.contains("no usable word"));
}

#[tokio::test]
async fn a_malformed_allowed_origin_is_refused_and_named() {
    for origin in ["a.test", "http://a.test/play", "http://*.test", "http://a.test:x", "null"] {
        let flags = ["--allow-origin", origin];
        let malformed = Launch::new(&flags).error().await;
        assert!(malformed.contains(origin) && malformed.contains("--allow-origin"), "{malformed}");
    }
}
