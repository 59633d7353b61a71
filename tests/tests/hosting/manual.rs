//! The configurations in docs/host/permanent-server.md, given to the programs that they are for.

use std::path::PathBuf;
use std::process::Stdio;

use tokio::io::{AsyncBufReadExt, BufReader};
use tokio::process::Child;
use turnhall_tests::note_skip;

use super::*;

/// The manual's one block in this language, with each of these texts replaced.
fn code_block(language: &str, changes: &[(&str, &str)]) -> String {
    let manual = include_str!("../../../docs/host/permanent-server.md");
    let (_, rest) = manual.split_once(&format!("```{language}\n")).unwrap();
    changes.iter().fold(rest.split_once("```").unwrap().0.to_owned(), |block, (old, new)| {
        assert!(block.contains(old), "no {old:?} in:\n{block}");
        block.replace(old, new)
    })
}

fn installed(program: &str) -> Option<PathBuf> {
    let path = std::env::var_os("PATH").unwrap_or_default();
    let directories = std::env::split_paths(&path).chain(["/usr/sbin".into()]);
    let found = directories.map(|directory| directory.join(program)).find(|it| it.is_file());
    found.or_else(|| {
        note_skip(&format!("the manual's configuration for {program}: it is not installed"));
        None
    })
}

/// Starts nginx as one process in the foreground, which keeps all its files in `prefix`.
async fn start_nginx(program: PathBuf, prefix: &TempDir, site: &str) -> Child {
    assert_eq!(site.matches("listen ").count(), site.matches("listen 127.0.0.1:").count());
    let paths = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"];
    let paths = paths.map(|kind| format!("{kind}_temp_path {kind};")).concat();
    let main = "daemon off; master_process off; pid pid; error_log stderr notice; events {}";
    let file = prefix.path().join("nginx.conf");
    std::fs::write(&file, format!("{main} http {{ access_log off; {paths}\n{site}}}")).unwrap();

    let mut nginx = Command::new(program);
    nginx.arg("-p").arg(prefix.path()).arg("-c").arg(file).stderr(Stdio::piped());
    let mut nginx = nginx.kill_on_drop(true).spawn().unwrap();
    let (mut log, mut said) = (BufReader::new(nginx.stderr.as_mut().unwrap()), String::new());
    // nginx logs this once it has its port.
    while !said.contains("event method") {
        assert_ne!(soon("nginx", log.read_line(&mut said)).await.unwrap(), 0, "{said}");
    }
    nginx
}

#[tokio::test]
#[cfg_attr(not(target_os = "linux"), ignore = "it connects from 127.0.0.2")]
async fn a_match_is_played_through_nginx() {
    let Some(program) = installed("nginx") else { return };
    let flags = ["--trusted-proxy", "127.0.0.1", "--password", "right", "--log-level", "debug"];
    let (server, authority) = (Server::start_with(&flags).await, Authority::generate());
    let free = std::net::TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
    let (front, prefix) = (free.to_string(), TempDir::new().unwrap());
    let changes = [
        ("listen 443", &*format!("listen {front}")),
        ("127.0.0.1:7878", &server.address),
        ("/etc/ssl/games.example.com/fullchain.pem", &authority.cert),
        ("/etc/ssl/games.example.com/privkey.pem", &authority.key),
    ];
    let _nginx = start_nginx(program, &prefix, &code_block("nginx", &changes)).await;

    let site = format!("https://{front}");
    let route = Route::to(&front).trusting(&authority).with("Origin", &site);
    let lying = route.clone().from("127.0.0.2").with("X-Forwarded-For", "192.0.2.1");
    let mut ada = Peer::greeted_by(&lying, json!({"name": "Ada", "password": "right"})).await;
    let honest = route.clone().from("127.0.0.3");
    let mut bob = Peer::greeted_by(&honest, json!({"name": "Bob", "password": "right"})).await;
    play_a_match(&mut ada, &mut bob).await;
    for (peer, address) in [(&ada, "127.0.0.2"), (&bob, "127.0.0.3")] {
        let hello =
            format!("player={} address={address}", peer.welcome["player"].as_str().unwrap());
        server.log_with(&hello).await;
    }

    assert_eq!(route.http("GET /", &[], "").await.body, server.get("/").await.body);
    let password = [("Authorization", "Bearer right")];
    let link = route.http("POST /api/link", &password, r#"{"path":"/"}"#).await;
    assert_eq!(link.json()["link"], format!("{site}/"));
    assert_eq!(route.http("GET /metrics", &password, "").await.status, 404);
}

#[tokio::test]
async fn the_private_authoritys_certificate_passes_a_strict_check() {
    let Some(_) = installed("openssl") else { return };
    let manual = include_str!("../../../docs/host/permanent-server.md");
    let recipe = manual.split("```").find(|block| block.starts_with("sh\nnew='openssl")).unwrap();
    let verify = "openssl verify -x509_strict -purpose sslserver -CAfile ca.pem fullchain.pem";
    let (mut shell, directory) = (Command::new("sh"), TempDir::new().unwrap());
    shell.arg("-ec").arg(format!("{}{verify}", &recipe[3..])).current_dir(directory.path());
    output(&mut shell).await.unwrap();
}

#[tokio::test]
async fn systemd_finds_no_fault_in_the_unit() {
    let Some(program) = installed("systemd-analyze") else { return };
    let (directory, server) = (TempDir::new().unwrap(), binary("turnhall-server"));
    let unit = code_block("ini", &[("/usr/local/bin/turnhall-server", server.to_str().unwrap())]);
    let file = directory.path().join("turnhall.service");
    assert!(unit.contains("\nRestartSec=") && unit.contains("\nStartLimitIntervalSec=0\n"));
    std::fs::write(&file, unit).unwrap();
    let mut verify = Command::new(program);
    let output = soon("systemd", verify.arg("verify").arg(file).output()).await.unwrap();
    let said = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success() && !said.contains("turnhall.service"), "{said}");
}
