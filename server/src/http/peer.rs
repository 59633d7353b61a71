//! Who is at the other end of a socket, and so whom each of its requests counts against.

use std::net::IpAddr;
use std::sync::Arc;

use axum::http::HeaderMap;

use crate::net::{self, Place, Ticket};
use crate::state::Hall;

pub enum Caller {
    Client(Arc<Ticket>),
    /// One connection of a trusted proxy's may carry many clients' requests.
    Proxy(Arc<Hall>, Place, IpAddr),
    /// There is no place for it but the doorstep.
    TurnedAway {
        _doorstep: Place,
    },
}

/// The scheme that a trusted proxy says the client used.
#[derive(Clone, Copy)]
pub struct ForwardedScheme(pub &'static str);

impl Caller {
    /// `None` if the server is too full even to say so.
    pub fn new(hall: &Arc<Hall>, peer: IpAddr) -> Option<Self> {
        let admit = |place| match hall.proxies.include(peer) {
            true => Some(Self::Proxy(hall.clone(), place, peer)),
            false => hall.admission.admit(place, peer).map(|ticket| Self::Client(ticket.into())),
        };
        let turn_away = || Some(Self::TurnedAway { _doorstep: hall.admission.doorstep()? });
        hall.admission.place().and_then(admit).or_else(turn_away)
    }

    /// The ticket for one request, unless its client has too many connections.
    pub fn ticket(&self, request: &HeaderMap) -> Option<Arc<Ticket>> {
        match self {
            Self::Client(ticket) => Some(ticket.clone()),
            Self::Proxy(hall, place, peer) => {
                let client = hall.proxies.client(*peer, request);
                hall.admission.admit(place.clone(), client).map(Arc::new)
            }
            Self::TurnedAway { .. } => None,
        }
    }

    pub fn scheme(&self, request: &HeaderMap) -> Option<ForwardedScheme> {
        let Self::Proxy(..) = self else { return None };
        net::scheme(request).map(ForwardedScheme)
    }
}
