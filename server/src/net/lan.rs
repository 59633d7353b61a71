//! The addresses at which others reach this machine, and which of them phones most likely can.

use std::net::{IpAddr, Ipv4Addr, SocketAddr, UdpSocket};

/// How the names of container bridges, virtual machines' networks and VPNs begin, in lower case.
const NOT_THE_LAN: &str = "br- bridge cni docker flannel hamachi ipsec lxc lxd nordlynx openvpn \
    podman ppp proton radmin tailscale tap tun utun vboxnet vethernet virbr virtualbox vmenet \
    vmnet vmware wg wireguard zerotier zt";

/// One of this machine's addresses.
pub struct Interface {
    pub name: String,
    pub ip: IpAddr,
    is_tunnel: bool,
}

impl Interface {
    fn is_virtual(&self) -> bool {
        let name = self.name.to_lowercase();
        // Windows calls VirtualBox's own network "Ethernet 2", so only its address tells.
        self.is_tunnel
            || self.ip == Ipv4Addr::new(192, 168, 56, 1)
            || NOT_THE_LAN.split(' ').any(|prefix| name.starts_with(prefix))
    }
}

/// Those that are up, loopback included.
pub fn interfaces() -> Vec<Interface> {
    let all = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
    let up = all.filter(|it| it.is_oper_up());
    up.map(|it| Interface { ip: it.ip(), is_tunnel: it.is_p2p(), name: it.name }).collect()
}

/// Those at which other machines can reach a server that is bound like this, the likeliest first.
pub fn offered(bound: IpAddr) -> Vec<Interface> {
    rank(bound, interfaces(), bound.is_unspecified().then(default_route).flatten())
}

/// The same as [`offered`], with the port.
pub fn addresses(bound: SocketAddr) -> Vec<SocketAddr> {
    offered(bound.ip()).into_iter().map(|it| (it.ip, bound.port()).into()).collect()
}

/// Where this machine reaches a server of its own that is bound like this.
pub fn own_address(bound: SocketAddr) -> SocketAddr {
    if bound.ip().is_unspecified() { (Ipv4Addr::LOCALHOST, bound.port()).into() } else { bound }
}

/// Whether other machines can reach a server bound like this at one of this machine's addresses.
pub fn is_offered(bound: IpAddr, ip: IpAddr) -> bool {
    let bound = bound.to_canonical();
    !ip.is_loopback()
        && (ip == bound || bound.is_unspecified() && (bound.is_ipv6() || ip.is_ipv4()))
}

/// This machine's address on the way to its gateway, if it has one. Connecting a UDP socket only
/// looks up the route, and sends nothing.
fn default_route() -> Option<IpAddr> {
    let socket = UdpSocket::bind((Ipv4Addr::UNSPECIFIED, 0)).ok()?;
    socket.connect((Ipv4Addr::new(192, 0, 2, 1), 9)).ok()?;
    Some(socket.local_addr().ok()?.ip())
}

fn rank(bound: IpAddr, mut all: Vec<Interface>, default: Option<IpAddr>) -> Vec<Interface> {
    // A link-local IPv6 address means nothing without the other machine's name for the link.
    let is_link_local = |ip| matches!(ip, IpAddr::V6(ip) if ip.is_unicast_link_local());
    all.retain(|it| is_offered(bound, it.ip) && !is_link_local(it.ip));
    // A VPN takes the default route, so being virtual counts for more than that.
    all.sort_by_key(|it| {
        let v4 = |test: fn(&Ipv4Addr) -> bool| matches!(it.ip, IpAddr::V4(ip) if test(&ip));
        let (is_self_assigned, is_private) =
            (v4(Ipv4Addr::is_link_local), v4(Ipv4Addr::is_private));
        (is_self_assigned, it.is_virtual(), Some(it.ip) != default, it.ip.is_ipv6(), !is_private)
    });
    all
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each interface is an address and a name. One named `link` is point to point.
    fn ranked(bound: &str, interfaces: &[&str], default: &str) -> Vec<String> {
        let interface = |text: &&str| {
            let (ip, name) = text.split_once(' ').unwrap();
            Interface { ip: ip.parse().unwrap(), name: name.into(), is_tunnel: name == "link" }
        };
        let all = interfaces.iter().map(interface).collect();
        let ranked = rank(bound.parse().unwrap(), all, default.parse().ok());
        ranked.iter().map(|it| it.ip.to_string()).collect()
    }

    const LINUX: [&str; 5] = [
        "127.0.0.1 lo",
        "172.17.0.1 docker0",
        "fe80::1 wlan0",
        "fd00::5 wlan0",
        "192.168.1.5 wlan0",
    ];

    #[test]
    fn the_real_lan_comes_before_container_bridges() {
        assert_eq!(ranked("::", &LINUX, "none"), ["192.168.1.5", "fd00::5", "172.17.0.1"]);
    }

    #[test]
    fn only_addresses_that_are_served_are_offered() {
        assert_eq!(ranked("0.0.0.0", &LINUX, "none"), ["192.168.1.5", "172.17.0.1"]);
        assert_eq!(ranked("192.168.1.5", &LINUX, "none"), ["192.168.1.5"]);
        assert!(ranked("127.0.0.1", &LINUX, "none").is_empty());
    }

    #[test]
    fn the_wifi_comes_first_among_a_laptops_other_adapters() {
        let others = [
            "169.254.7.9 Ethernet",
            "192.168.56.1 Ethernet 2",
            "192.168.80.1 VMware Network Adapter VMnet8",
            "172.28.0.1 vEthernet (WSL)",
            "100.64.0.3 Tailscale",
            "10.8.0.2 link",
            "203.0.113.5 Ethernet 3",
        ];
        let all = [&others[..], &["192.168.1.5 Wi-Fi"]].concat();
        for default in ["192.168.1.5", "10.8.0.2", "none"] {
            let ranked = ranked("::", &all, default);
            assert_eq!((&*ranked[0], &*ranked[7]), ("192.168.1.5", "169.254.7.9"), "{default}");
        }
    }

    #[test]
    fn of_two_real_networks_that_of_the_default_route_comes_first() {
        let both = ["10.0.0.5 en0", "203.0.113.5 en1"];
        assert_eq!(ranked("::", &both, "203.0.113.5"), ["203.0.113.5", "10.0.0.5"]);
    }
}
