//! A database's URL, as providers hand them out. The `url` crate cannot read one, since libpq's form
//! allows several hosts, and a `?` in the password.

use percent_encoding::percent_decode_str;
use tokio_postgres::Config;
use tokio_postgres::config::{Host, SslMode, TargetSessionAttrs};
use tokio_postgres_rustls::MakeRustlsConnect;
use tokio_rustls::rustls::pki_types::CertificateDer;
use tokio_rustls::rustls::pki_types::pem::PemObject;

use crate::limits;
use crate::net::CertVerifier;
use crate::secret::secret_setting;

/// Options that some providers add, and that change nothing here.
const IGNORED: [&str; 2] = ["gssencmode", "supa"];

secret_setting! {
    /// The URL of a PostgreSQL database. `Debug` does not show it, since it may hold a password.
    Database
}

#[derive(Clone)]
pub struct Target {
    /// The settings for each host, in order. There is at least one.
    pub hosts: Vec<Config>,
    pub tls: MakeRustlsConnect,
    /// The database's name and host, which are safe to show.
    pub name: String,
}

impl Database {
    /// The error is a sentence for the host. It is not clap's, which would repeat the password.
    pub(super) fn target(&self) -> Result<Target, String> {
        self.read().map_err(|cause| format!("Cannot use the --database URL: {cause}."))
    }

    fn read(&self) -> Result<Target, String> {
        let url = self.0.trim();
        if !url.starts_with("postgres://") && !url.starts_with("postgresql://") {
            return Err("it must be like postgres://USER:PASSWORD@HOST/DATABASE".into());
        } else if url.matches('@').count() > 1 {
            return Err("write any @ in the password or the options as %40".into());
        }
        let host_at = url.find('@').unwrap_or(0);
        let (base, query) =
            url.split_at(url[host_at..].find('?').map_or(url.len(), |at| host_at + at));

        // tokio-postgres knows neither the modes that verify nor whom they trust.
        let (mut mode, mut roots, mut rest) = ("prefer", None, Vec::new());
        for option in query.split(['?', '&']).filter(|option| !option.is_empty()) {
            match option.split_once('=').unwrap_or((option, "")) {
                ("sslmode", value) => mode = value,
                ("ssl", "true") => mode = "require",
                ("sslrootcert", path) => roots = Some(percent_decode_str(path).decode_utf8_lossy()),
                (name, _) if IGNORED.contains(&name) => {}
                _ => rest.push(option),
            }
        }
        let whole = parse(base, &rest)?;
        let mut config = parse(&without_hosts(base), &without_host_options(rest))?;
        let (mode, verifier) = match (mode, roots.as_deref()) {
            ("disable", _) => (SslMode::Disable, CertVerifier::anyone()),
            ("verify-full", roots) | (_, roots @ Some("system")) => {
                (SslMode::Require, CertVerifier::named_by(authorities(roots)?))
            }
            ("allow" | "prefer", _) => (SslMode::Prefer, CertVerifier::anyone()),
            ("require", None) => (SslMode::Require, CertVerifier::anyone()),
            ("require" | "verify-ca", roots @ Some(_)) => {
                (SslMode::Require, CertVerifier::signed_by(authorities(roots)?))
            }
            ("verify-ca", None) => return Err("sslmode=verify-ca needs sslrootcert=FILE".into()),
            _ => return Err("sslmode is disable, prefer, require, verify-ca or verify-full".into()),
        };
        config.ssl_mode(mode);
        if config.get_application_name().is_none() {
            config.application_name("turnhall");
        }
        if config.get_connect_timeout().is_none() {
            config.connect_timeout(limits::DATABASE_CONNECT);
        }
        let tls = MakeRustlsConnect::new(verifier.client_config(b"postgresql"));
        Ok(Target { name: name(&whole)?, hosts: each_host(&whole, config)?, tls })
    }
}

fn parse(base: &str, options: &[&str]) -> Result<Config, String> {
    format!("{base}?{}", options.join("&")).parse().map_err(|error| {
        std::error::Error::source(&error).map_or("it is malformed".into(), ToString::to_string)
    })
}

/// A `Config` cannot forget a host, so what its hosts share is read from a URL that has none.
fn without_hosts(base: &str) -> String {
    let start = base.find('@').map_or_else(|| base.find("//").unwrap_or(0) + 2, |at| at + 1);
    let (user, rest) = base.split_at(start);
    format!("{user}{}", rest.find('/').map_or("", |slash| &rest[slash..]))
}

fn without_host_options(mut options: Vec<&str>) -> Vec<&str> {
    options.retain(|it| !["host=", "hostaddr=", "port="].iter().any(|name| it.starts_with(name)));
    options
}

fn each_host(whole: &Config, mut shared: Config) -> Result<Vec<Config>, String> {
    let (hosts, addresses, ports) = (whole.get_hosts(), whole.get_hostaddrs(), whole.get_ports());
    if hosts.len() > limits::DATABASE_HOSTS {
        return Err(format!("it names over {} hosts", limits::DATABASE_HOSTS));
    } else if ![0, hosts.len()].contains(&addresses.len())
        || ![0, 1, hosts.len()].contains(&ports.len())
    {
        return Err("its hosts, hostaddrs and ports do not pair up".into());
    } else if hosts.len() > 1 {
        // A standby may answer first, and is of no use to a node.
        shared.target_session_attrs(TargetSessionAttrs::ReadWrite);
    }
    let one = |(index, host): (usize, &Host)| {
        let mut config = shared.clone();
        match host {
            Host::Tcp(name) => config.host(name),
            #[cfg(unix)]
            Host::Unix(directory) => config.host_path(directory),
        };
        addresses.get(index).map(|&address| config.hostaddr(address));
        ports.get(index).or(ports.first()).map(|&port| config.port(port));
        config
    };
    Ok(hosts.iter().enumerate().map(one).collect())
}

fn name(config: &Config) -> Result<String, String> {
    let host = match config.get_hosts().first().ok_or("it names no host")? {
        Host::Tcp(host) => host.clone(),
        #[cfg(unix)]
        Host::Unix(directory) => directory.display().to_string(),
    };
    let database = config.get_dbname().or(config.get_user()).unwrap_or_default();
    Ok(format!("the database {database} at {host}"))
}

fn authorities(file: Option<&str>) -> Result<Vec<CertificateDer<'static>>, String> {
    let Some(file) = file.filter(|&file| file != "system") else {
        return Ok(rustls_native_certs::load_native_certs().certs);
    };
    let found = CertificateDer::pem_file_iter(file).map(|all| all.flatten().collect::<Vec<_>>());
    (found.ok().filter(|found| !found.is_empty()))
        .ok_or_else(|| format!("sslrootcert {file} is not a readable file of PEM certificates"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn providers_urls_are_read() {
        for (options, mode) in [
            ("", SslMode::Prefer),
            ("?sslmode=require&channel_binding=require", SslMode::Require),
            ("?sslmode=verify-full&options=endpoint%3Dquiet-lake", SslMode::Require),
            ("?sslrootcert=system", SslMode::Require),
            ("?ssl=true&supa=base-pooler.x", SslMode::Require),
            ("?sslmode=disable", SslMode::Disable),
        ] {
            let url = format!("postgresql://ada:p?ss%40@db.example:25060/hall{options}");
            let Target { hosts, name, .. } = Database(url).target().unwrap();
            let config = &hosts[0];
            assert_eq!((config.get_ssl_mode(), config.get_password()), (mode, Some(&b"p?ss@"[..])));
            assert_eq!(name, "the database hall at db.example");
        }
    }

    #[test]
    fn each_host_is_tried_apart_and_only_a_primary_will_do() {
        for url in [
            "postgres://ada:sesame@one:1,[::1]:2/hall",
            "postgres:///hall?user=ada&password=sesame&host=one&host=::1&port=1,2",
        ] {
            let hosts = Database(url.into()).target().unwrap().hosts;
            let places: Vec<_> = hosts.iter().map(|it| (it.get_hosts(), it.get_ports())).collect();
            let [one, two] = ["one", "::1"].map(|name| [Host::Tcp(name.into())]);
            assert_eq!(places, [(&one[..], &[1][..]), (&two[..], &[2][..])]);
            for host in hosts {
                assert_eq!((host.get_user(), host.get_dbname()), (Some("ada"), Some("hall")));
                assert_eq!(host.get_target_session_attrs(), TargetSessionAttrs::ReadWrite);
                assert_eq!(host.get_connect_timeout(), Some(&limits::DATABASE_CONNECT));
            }
        }
    }

    #[test]
    fn a_bad_url_is_refused_with_the_cause_and_without_the_password() {
        for (url, cause) in [
            ("mysql://ada:sesame@db/hall", "postgres://"),
            ("postgres://ada:a@sesame@db/hall", "%40"),
            ("postgres://ada:sesame@db:x/hall", "port"),
            ("postgres://ada:sesame@/hall", "no host"),
            ("postgres://ada:sesame@db/hall?sslmode=on", "verify-full"),
            ("postgres://ada:sesame@db/hall?sslcert=a.pem", "sslcert"),
            ("postgres://ada:sesame@db/hall?sslmode=verify-ca&sslrootcert=none.pem", "none.pem"),
        ] {
            let refusal = Database(url.into()).target().err().unwrap();
            assert!(refusal.contains(cause) && !refusal.contains("sesame"), "{refusal}");
        }
    }
}
