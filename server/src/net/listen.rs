//! Opening the port, or saying why it cannot be opened.

use std::io::{self, ErrorKind};
use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr};

use listeners::{Listener, Process, SocketState};
use socket2::{Domain, Socket, Type};
use tokio::net::TcpListener;
use turnhall_protocol::DEFAULT_PORT;

use super::lan::own_address;

/// This is enough for a crowd that arrives at once. The system may allow less.
const BACKLOG: i32 = 4096;

/// Listens at the address, or else on every interface. The error is a sentence for the host.
pub fn bind(address: Option<SocketAddr>) -> Result<TcpListener, String> {
    let wanted = address.unwrap_or((Ipv6Addr::UNSPECIFIED, DEFAULT_PORT).into());
    let listener = match open(wanted) {
        // The machine may have no IPv6.
        Err(error) if address.is_none() && error.kind() != ErrorKind::AddrInUse => {
            open((Ipv4Addr::UNSPECIFIED, DEFAULT_PORT).into())
        }
        result => result,
    };
    listener.map_err(|error| {
        let (ip, port) = (wanted.ip(), wanted.port());
        let ip = if address.is_some() { ip } else { Ipv4Addr::UNSPECIFIED.into() };
        let other =
            SocketAddr::new(ip, port.checked_add(1).filter(|&p| p > 1024).unwrap_or(DEFAULT_PORT));
        match error.kind() {
            ErrorKind::AddrInUse => in_use(wanted, other),
            ErrorKind::AddrNotAvailable => {
                format!("{ip} is not an address of this machine: give --listen one that is.")
            }
            _ => format!("Cannot listen on {wanted} ({error}): try --listen {other}."),
        }
    })
}

fn open(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = Socket::new(Domain::for_address(address), Type::STREAM, None)?;
    if address.is_ipv6() {
        socket.set_only_v6(false)?;
    }
    // A restart need not wait for old connections to fade. On Windows it would share the port.
    socket.set_reuse_address(cfg!(unix))?;
    // Accepted sockets inherit it.
    #[cfg(target_os = "linux")]
    socket.set_tcp_notsent_lowat(crate::limits::UNSENT_BYTES)?;
    socket.set_nonblocking(true)?;
    socket.bind(&address.into())?;
    socket.listen(BACKLOG)?;
    TcpListener::from_std(socket.into())
}

/// Says what has a port, as far as the system tells this user.
fn in_use(wanted: SocketAddr, other: SocketAddr) -> String {
    let (port, advice) = (wanted.port(), format!("choose another port with --listen {other}"));
    let all = listeners::get_all().unwrap_or_default();
    let holder = all.into_iter().find(|it| {
        let (theirs, ours) = (it.socket.ip().to_canonical(), wanted.ip().to_canonical());
        let overlaps = theirs == ours || theirs.is_unspecified() || ours.is_unspecified();
        it.state == SocketState::Listen && it.socket.port() == port && overlaps
    });
    let Some(Listener { process: Process { name, pid, .. }, socket, .. }) = holder else {
        return format!(
            "Port {port} is in use. If Turnhall is already running, its desk is at http://{}/host. \
             Otherwise stop whatever has the port, or {advice}.",
            own_address(wanted)
        );
    };
    if !name.starts_with("turnhall") {
        return format!(
            "Port {port} is in use by {name:?} (process {pid}): stop that, or {advice}."
        );
    }
    format!(
        "Port {port} is in use: Turnhall is already running (process {pid}), with its desk at \
         http://{}/host. To run a second one, {advice}, and another directory with --data.",
        own_address(socket)
    )
}
