//! The server's settings, which are also its command line.

use std::fs::File;
use std::io::Read;
use std::net::{IpAddr, SocketAddr, ToSocketAddrs};
use std::num::NonZeroU32;
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;
use turnhall_engine::Catalogue;
use turnhall_protocol::DEFAULT_PORT;

use crate::limits;
use crate::net::{Host, Origins, Proxies, Site, Tls, lan, public_url};
use crate::players::Password;
use crate::store::postgres::Database;

/// A server for turn-based games, where pulling the plug loses no move.
#[derive(Clone, Debug, Default, clap::Parser)]
#[command(name = "turnhall-server", version)]
#[non_exhaustive]
pub struct Config {
    /// Where to listen, such as 127.0.0.1:7878 (by default port 7878 on every interface)
    #[arg(long, value_name = "ADDR", env = "TURNHALL_LISTEN", value_parser = listen_address)]
    pub listen: Option<SocketAddr>,

    /// Where to keep players and matches (by default the platform's data directory)
    #[arg(long, value_name = "DIR", env = "TURNHALL_DATA", global = true)]
    pub data: Option<PathBuf>,

    /// Be one node of a cluster that keeps everything in this PostgreSQL database, such as
    /// postgres://USER:PASSWORD@HOST/NAME; other users of this machine can see the flag, but not the
    /// variable
    #[arg(
        long,
        value_name = "URL",
        env = "TURNHALL_DATABASE",
        hide_env_values = true,
        global = true
    )]
    pub database: Option<Database>,

    /// The host and port at which other nodes reach this one (by default where it listens, or its
    /// address on the local network)
    #[arg(long, value_name = "HOST:PORT", env = "TURNHALL_NODE_ADDRESS")]
    pub node_address: Option<String>,

    /// What players see this server called (by default the machine's name)
    #[arg(long, env = "TURNHALL_SERVER_NAME")]
    pub name: Option<String>,

    /// A word list to use instead of the built-in one: one word on each line, a spreadsheet's
    /// column, or a Hunspell .dic
    #[arg(long, value_name = "FILE", env = "TURNHALL_WORDS")]
    pub words: Option<PathBuf>,

    /// Leave out the entries of that list that have a capital letter, such as names
    #[arg(long, alias = "skip-capitalized", env = "TURNHALL_SKIP_CAPITALISED")]
    #[arg(value_parser = clap::builder::BoolishValueParser::new())]
    pub skip_capitalised: bool,

    /// Keep out whoever does not know this; other users of this machine can see the flag, but not
    /// the variable
    #[arg(long, env = "TURNHALL_PASSWORD", hide_env_values = true)]
    pub password: Option<Password>,

    /// Turn chat off
    #[arg(long, env = "TURNHALL_NO_CHAT")]
    #[arg(value_parser = clap::builder::BoolishValueParser::new())]
    pub no_chat: bool,

    /// Serve HTTPS with this certificate: a PEM file, with any intermediates after it
    #[arg(long, value_name = "FILE", env = "TURNHALL_TLS_CERT")]
    pub tls_cert: Option<PathBuf>,

    /// The certificate's private key: a PEM file
    #[arg(long, value_name = "FILE", env = "TURNHALL_TLS_KEY")]
    pub tls_key: Option<PathBuf>,

    /// The address at which players reach the server, such as https://games.example.com, if it is
    /// behind a proxy or its certificate is for a name
    #[arg(long, value_name = "URL", env = "TURNHALL_PUBLIC_URL")]
    #[allow(rustdoc::bare_urls, reason = "this is the text of --help")]
    pub public_url: Option<String>,

    /// Believe X-Forwarded-For and X-Forwarded-Proto from this address or network; repeat it or use
    /// commas for more
    #[arg(long, value_name = "ADDR|CIDR", env = "TURNHALL_TRUSTED_PROXY", value_delimiter = ',')]
    pub trusted_proxy: Vec<String>,

    /// Let pages from this other site connect, such as https://example.com, or * for any; repeat
    /// it or use commas for more
    #[arg(long, value_name = "ORIGIN", env = "TURNHALL_ALLOW_ORIGIN", value_delimiter = ',')]
    #[allow(rustdoc::bare_urls, reason = "this is the text of --help")]
    pub allow_origin: Vec<String>,

    /// Do not announce the server on the local network, so that players need its address
    #[arg(long, env = "TURNHALL_NO_ANNOUNCE")]
    #[arg(value_parser = clap::builder::BoolishValueParser::new())]
    pub no_announce: bool,

    /// Forget finished matches after this many days; standings keep what they added
    #[arg(long, value_name = "DAYS", env = "TURNHALL_KEEP_DAYS")]
    pub keep_days: Option<NonZeroU32>,

    /// Lift the rate limits, and the caps for each address and player
    #[arg(long, env = "TURNHALL_NO_RATE_LIMITS")]
    #[arg(value_parser = clap::builder::BoolishValueParser::new())]
    pub no_rate_limits: bool,
}

impl Config {
    pub(crate) fn data_directory(&self) -> Result<PathBuf, String> {
        let native = || etcetera::base_strategy::choose_native_strategy().ok();
        let usual = || Some(native()?.data_dir().join("turnhall-server"));
        let none = "There is no home directory to keep data in: name one with --data.";
        self.data.clone().or_else(usual).ok_or_else(|| none.into())
    }

    /// Gives the games the host's word list, if there is one, and returns a line for the host on it.
    pub(crate) fn read_word_list(&self, games: &mut Catalogue) -> Result<Option<String>, String> {
        let Some(path) = &self.words else { return Ok(None) };
        let loaded = match read_at_most(path, limits::WORD_LIST_BYTES) {
            Ok(Some(file)) => games.read_word_list(&file, self.skip_capitalised),
            Ok(None) => Err(format!("It is over {} MiB.", limits::WORD_LIST_BYTES >> 20)),
            Err(error) => Err(format!("{error}.")),
        };
        let report = loaded
            .map_err(|cause| format!("Cannot use the word list {}: {cause}", path.display()))?;
        Ok(Some(format!("Word list {}: {report}", path.display())))
    }

    pub(crate) fn tls(&self) -> Result<Option<Tls>, String> {
        match (&self.tls_cert, &self.tls_key) {
            (Some(cert), Some(key)) => Tls::load(cert, key).map(Some),
            (None, None) => Ok(None),
            _ => Err("TLS needs both --tls-cert and --tls-key.".into()),
        }
    }

    pub(crate) fn site(&self, address: SocketAddr) -> Result<Site, String> {
        let public_url = self.public_url.as_deref().map(public_url).transpose()?;
        let origins = Origins::new(self.allow_origin.iter().chain(&public_url))?;
        let proxies = Proxies::new(&self.trusted_proxy)?;
        let scheme = if self.tls_cert.is_some() { "https" } else { "http" };
        Ok(Site { address, scheme, public_url, origins, proxies })
    }

    pub(crate) fn node_address(&self, bound: SocketAddr) -> Result<String, String> {
        let Some(given) = &self.node_address else {
            let own = Some(bound).filter(|bound| !bound.ip().is_unspecified());
            let found = own.or_else(|| lan::addresses(bound).first().copied());
            let none = "This machine has no address for other nodes: give --node-address one.";
            return found.map(|address| address.to_string()).ok_or_else(|| none.into());
        };
        let is_whole = Host::parse(given).is_some_and(|host| host.port.is_some());
        is_whole.then(|| given.clone()).ok_or_else(|| {
            format!(
                "{given:?} cannot be this node's address: give --node-address a host and a port."
            )
        })
    }

    pub(crate) fn server_name(&self) -> String {
        let machine = || gethostname::gethostname().to_string_lossy().into_owned();
        crate::text::clean(&self.name.clone().unwrap_or_else(machine))
    }
}

/// Gives `None` for a longer file. A buffer that grew as it read would ask for twice the limit.
fn read_at_most(path: &Path, most: u64) -> std::io::Result<Option<Vec<u8>>> {
    let file = File::open(path)?;
    let size = file.metadata().map(|it| if it.is_file() { it.len() } else { most })?;
    if size > most {
        return Ok(None);
    }
    let mut bytes = Vec::new();
    bytes.try_reserve_exact(size as usize + 2)?;
    Ok((file.take(most + 1).read_to_end(&mut bytes)? as u64 <= most).then_some(bytes))
}

fn listen_address(text: &str) -> Result<SocketAddr, String> {
    if let Ok(ip) = text.parse::<IpAddr>() {
        return Ok((ip, DEFAULT_PORT).into());
    }
    let found = text.to_socket_addrs().ok().and_then(|found| found.min_by_key(SocketAddr::is_ipv6));
    found.ok_or_else(|| "give an address and a port, such as 0.0.0.0:7878 or [::1]:7878".into())
}

#[cfg(test)]
mod tests {
    use clap::Parser;

    use super::*;

    #[test]
    fn debug_does_not_show_the_password() {
        let config = Config::parse_from(["turnhall-server", "--password", "sesame"]);
        assert!(config.password.is_some() && !format!("{config:?}").contains("sesame"));
    }
}
