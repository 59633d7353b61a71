//! Opening the port, and working out the addresses at which others reach it.

use std::io::{self, ErrorKind};
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};

use socket2::{Domain, Socket, Type};
use tokio::net::TcpListener;
use turnhall_protocol::DEFAULT_PORT;

/// This is enough for a crowd that arrives at once. The system may allow less.
const BACKLOG: i32 = 4096;

/// How the names of container bridges, virtual machines' networks and VPNs begin.
const NOT_THE_LAN: &str = "br- bridge cni docker flannel lxc lxd podman tailscale tap tun utun \
    vboxnet vEthernet virbr vmnet wg zt";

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
        let other = SocketAddr::new(ip, port.checked_add(1).filter(|&p| p > 1024).unwrap_or(DEFAULT_PORT));
        match error.kind() {
            ErrorKind::AddrInUse => format!(
                "Port {port} is in use: stop whatever has it, or choose another with --listen {other}."
            ),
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

/// The addresses that other machines can use, the likeliest first.
pub fn lan_addresses(bound: SocketAddr) -> Vec<SocketAddr> {
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
    let up = interfaces.filter(|it| it.is_oper_up()).map(|it| (it.ip(), it.name));
    rank(bound.ip(), up.collect()).into_iter().map(|ip| (ip, bound.port()).into()).collect()
}

/// Whether other machines can reach a server bound like this at one of this machine's addresses.
pub fn is_offered(bound: IpAddr, ip: IpAddr) -> bool {
    let bound = bound.to_canonical();
    !ip.is_loopback()
        && (ip == bound || bound.is_unspecified() && (bound.is_ipv6() || ip.is_ipv4()))
}

fn rank(bound: IpAddr, mut interfaces: Vec<(IpAddr, String)>) -> Vec<IpAddr> {
    // A link-local IPv6 address means nothing without the other machine's name for the link.
    let is_link_local = |ip| matches!(ip, IpAddr::V6(ip) if ip.is_unicast_link_local());
    interfaces.retain(|&(ip, _)| is_offered(bound, ip) && !is_link_local(ip));
    let is_virtual = |name: &str| NOT_THE_LAN.split(' ').any(|prefix| name.starts_with(prefix));
    interfaces.sort_by_key(|(ip, name)| (is_virtual(name), ip.is_ipv6()));
    interfaces.into_iter().map(|(ip, _)| ip).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ranked(bound: &str) -> Vec<String> {
        let interfaces = [
            ("127.0.0.1", "lo"),
            ("172.17.0.1", "docker0"),
            ("fe80::1", "wlan0"),
            ("fd00::5", "wlan0"),
            ("192.168.1.5", "wlan0"),
        ];
        let interfaces = interfaces.map(|(ip, name)| (ip.parse().unwrap(), name.to_owned()));
        rank(bound.parse().unwrap(), interfaces.into()).iter().map(IpAddr::to_string).collect()
    }

    #[test]
    fn the_real_lan_comes_before_container_bridges() {
        assert_eq!(ranked("::"), ["192.168.1.5", "fd00::5", "172.17.0.1"]);
    }

    #[test]
    fn only_addresses_that_are_served_are_offered() {
        assert_eq!(ranked("0.0.0.0"), ["192.168.1.5", "172.17.0.1"]);
        assert_eq!(ranked("192.168.1.5"), ["192.168.1.5"]);
        assert!(ranked("127.0.0.1").is_empty());
    }
}
