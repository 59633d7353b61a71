//! The other end of a socket, and so whom each of its requests counts against.

use std::net::IpAddr;
use std::sync::Arc;

use axum::http::HeaderMap;

use crate::net::{self, Permit, Slot};
use crate::state::AppState;

pub enum Peer {
    Client(Arc<Permit>),
    /// One connection of a trusted proxy's may carry many clients' requests.
    Proxy(Arc<AppState>, Slot, IpAddr),
    /// The server is full, and the socket is open only to be told so.
    OverCapacity {
        _slot: Slot,
    },
}

/// The scheme that a trusted proxy says the client used.
#[derive(Clone, Copy)]
pub struct ForwardedScheme(pub &'static str);

impl Peer {
    /// Gives `None` if the server is too full even to say so.
    pub fn new(app: &Arc<AppState>, peer: IpAddr) -> Option<Self> {
        let admit = |slot| match app.site.proxies.include(peer) {
            true => Some(Self::Proxy(app.clone(), slot, peer)),
            false => app.admission.admit(slot, peer).map(|permit| Self::Client(permit.into())),
        };
        let over_capacity = || Some(Self::OverCapacity { _slot: app.admission.overflow()? });
        app.admission.slot().and_then(admit).or_else(over_capacity)
    }

    /// Gives the permit for one request, unless its client has too many connections.
    pub fn permit(&self, request: &HeaderMap) -> Option<Arc<Permit>> {
        match self {
            Self::Client(permit) => Some(permit.clone()),
            Self::Proxy(app, slot, peer) => {
                let client = app.site.proxies.client(*peer, request);
                app.admission.admit(slot.clone(), client).map(Arc::new)
            }
            Self::OverCapacity { .. } => None,
        }
    }

    pub fn scheme(&self, request: &HeaderMap) -> Option<ForwardedScheme> {
        let Self::Proxy(..) = self else { return None };
        net::scheme(request).map(ForwardedScheme)
    }
}
