//! The server's rate limits, caps, sizes and time-outs. The rules of rooms and games are in the
//! engine.

use std::sync::LazyLock;
use std::time::Duration;

use turnhall_engine::Time;
use turnhall_protocol::Phase;

const SECOND: Time = 1000;
pub const MINUTE: Time = 60 * SECOND;
pub const DAY: Time = 24 * 60 * MINUTE;

// Sizes

/// This has room for the longest chat line with every character escaped.
pub const MESSAGE_BYTES: usize = 16 * 1024;
pub const HTTP_HEAD_BYTES: usize = 16 * 1024;
pub const HTTP_BODY_BYTES: usize = 2048;
/// A move fits in this, and a longer message makes the buffer grow.
pub const READ_BUFFER_BYTES: usize = 256;
/// This is well above the largest view.
pub const WRITE_BUFFER_BYTES: usize = 1024 * 1024;
/// A write waits while the system holds this much that it has yet to send. Old states then wait in
/// the outbox, where they can be skipped.
#[cfg(target_os = "linux")]
pub const UNSENT_BYTES: u32 = 16 * 1024;
/// A state up to this size is sent whole, since a patch would cost more than it saves.
pub const SMALL_STATE_BYTES: usize = 1024;
pub const NAME_CHARS: usize = 40;
pub const TITLE_CHARS: usize = 60;
pub const CHAT_CHARS: usize = 500;
pub const KEY_CHARS: usize = 128;
/// The longest name that DNS allows.
pub const HOST_CHARS: usize = 253;
/// A longer path in a shared link makes its QR code too fine to scan.
pub const PATH_CHARS: usize = 200;
/// A shared link's fragment has room for a code, and for a password with every byte escaped.
pub const FRAGMENT_CHARS: usize = 500;
pub const PASSWORD_BYTES: usize = 128;
pub const WORD_LIST_BYTES: u64 = 64 << 20;
/// A database up to this size is checked whole at the start, and a larger one in part.
pub const CHECKED_BYTES: i64 = 32 << 20;
pub const ROOMS_LISTED: usize = 50;
pub const TOURNAMENTS_LISTED: usize = 50;
pub const TOURNAMENTS_IN_LOBBY: usize = 10;
pub const MATCHES_LISTED: usize = 50;
pub const STANDINGS_LISTED: usize = 100;
pub const PLAYERS_LISTED: usize = 200;
/// The most addresses of the machine that the banner and the host's desk offer links for.
pub const LINKS_LISTED: usize = 8;
/// The host's desk counts no more addresses than this.
pub const DEVICES_COUNTED: usize = 1000;

/// The most keys to the host's desk that may be unused at once.
pub const DESK_KEYS: usize = 8;
pub const DESK_KEY_LIFE: Time = 60 * MINUTE;
pub const DESK_SESSION_LIFE: Time = 7 * DAY;
/// Browsers keep a cookie for no longer than this.
pub const REMEMBERED_FOR: Time = 400 * DAY;
/// A page of a replay ends with the step that passes this. Most matches fit in one.
pub const REPLAY_BYTES: usize = 256 * 1024;
/// A page of patches is longer, since each page plays the whole match through.
pub const REPLAY_PATCH_BYTES: usize = 2 << 20;
/// How many of a room's watchers its owner is shown.
pub const WATCHERS_LISTED: usize = 200;
/// How many people's names a room keeps unchanged while its chat is off.
pub const NAMES_HELD: usize = 300;
pub const CHAT_KEPT: usize = 20;

// Caps

/// There are fewer if the system allows fewer open files.
pub const CONNECTIONS: usize = 50_000;
/// These are kept back for the store, and for telling clients that the server is full.
pub const SPARE_FILES: usize = 128;
/// How many can be told at once that the server is full. Any more are closed without an answer.
pub const OVERFLOW_CONNECTIONS: usize = SPARE_FILES / 2;
/// A school can be behind one address.
pub const CONNECTIONS_PER_ADDRESS: usize = 1000;
pub const ROOMS_IN_MEMORY: usize = 100_000;
/// Rooms whose match has ended do not count.
pub const ROOMS_PER_PLAYER: usize = 50;
/// This counts those that a player has made, and that have not finished.
pub const TOURNAMENTS_PER_PLAYER: usize = 20;
pub const TOURNAMENTS_PER_EVENING: usize = 20;

// Rates

/// A burst, and then one for each interval.
#[derive(Clone, Copy)]
pub struct Rate {
    pub burst: u32,
    pub interval: Duration,
}

impl Rate {
    pub const fn new(burst: u32, interval: Duration) -> Self {
        Self { burst, interval }
    }
}

/// This counts for each connection.
pub const REQUESTS: Rate = Rate::new(200, Duration::from_millis(20));
/// This counts for each player.
pub const CHAT: Rate = Rate::new(10, Duration::from_secs(1));
/// This counts each player's requests that enter a room, guess at its code, or write outside one.
pub const LOBBY_REQUESTS: Rate = Rate::new(60, Duration::from_millis(500));
/// This counts for each address. It is above one player's, so that nobody can use it up alone.
pub const NEW_ROOMS: Rate = Rate::new(300, Duration::from_millis(200));
/// This counts for each address.
pub const NEW_PLAYERS: Rate = Rate::new(300, Duration::from_millis(500));
/// This counts wrong guesses at any secret from each address: once for its strangers, and once for
/// its players.
pub const WRONG_GUESSES: Rate = Rate::new(20, Duration::from_secs(10));
/// An address may repeat this many of its latest wrong passwords without their being counted.
pub const WRONG_PASSWORDS_KEPT: usize = 32;

// Queues

/// With more than this waiting for a reader, it skips to newer states.
pub const OUTBOX_STATES: usize = 32;
/// It also does when its states come to more than this, which is a second at 256 kbit/s.
pub const OUTBOX_STATE_BYTES: usize = 32 * 1024;
/// With more waiting, a reader loses chat. A whole class can speak at once and stay below it.
pub const OUTBOX_MESSAGES: usize = 1024;
/// A room of up to this many connections writes its states to their sockets itself. A larger one
/// writes only the mover's, and the other connections' tasks share the rest between the cores.
pub const SMALL_ROOM: usize = 8;
pub const ROOM_MESSAGES: usize = 64;
/// This is also the most requests that one entry of a tournament's log carries out.
pub const TOURNAMENT_CALLS: usize = 256;
/// This is also the most writes in one group commit.
pub const STORE_JOBS: usize = 4096;
/// How long a group commit waits for further writes, while they keep coming.
pub static GROUP_COMMIT_WAIT: LazyLock<Duration> =
    LazyLock::new(|| settable("GROUP_COMMIT_WAIT", 5));
/// Reading a log scans this many rows at most, and indexing them holds up one commit. Unit tests
/// load thousands of rooms with an unoptimised SQLite.
pub const EVENTS_UNINDEXED: i64 = if cfg!(test) { 128 } else { 1024 };
pub const STORE_READERS: usize = 3;
/// Replays are worked out on one core at most.
pub const REPLAYS_AT_ONCE: usize = 1;
/// How long a reader of history works before it lets other threads go first.
pub const TIME_SLICE: Duration = Duration::from_micros(250);
/// Whether history and slow bots give way to all else on the machine. Tests turn that off, since their
/// other processes would leave such work almost no time.
pub static GIVES_WAY: LazyLock<bool> =
    LazyLock::new(|| std::env::var_os("TURNHALL_TEST_EQUAL_PRIORITY").is_none());
/// How many instructions SQLite runs between two checks of [`TIME_SLICE`].
pub const TIME_SLICE_INSTRUCTIONS: i32 = 100;
/// How many of the host's notices a connection can be behind by.
pub const NOTICES: usize = 256;
/// Old matches are pruned in steps that hold up moves for a millisecond or two.
pub const PRUNED_AT_ONCE: usize = 32;
pub const SWEPT_AT_ONCE: usize = 512;
pub const SWEPT_IN_ALL: usize = 100_000;
/// How many waiting rooms a quick match looks at.
pub const QUICK_CANDIDATES: usize = 100;
/// Every second try at a free room code makes it a letter longer.
pub const CODE_TRIES: usize = 12;

// Times

/// A client has this long for each of a TLS handshake, the head of an HTTP request, and its body or
/// a hello.
pub static HANDSHAKE: LazyLock<Duration> = LazyLock::new(|| settable("HANDSHAKE", 10 * SECOND));
/// A client that has been silent this long is pinged.
pub static PING_AFTER: LazyLock<Duration> = LazyLock::new(|| settable("PING_AFTER", 20 * SECOND));
/// A client that has not answered the ping in this long is dropped.
pub static PONG_WITHIN: LazyLock<Duration> = LazyLock::new(|| settable("PONG_WITHIN", 8 * SECOND));
/// The times above are checked for many connections at once, this often.
pub const HEARTBEAT_TICK: Duration = Duration::from_millis(50);
/// A client that has not taken a write for this long is dropped.
pub static STALLED_AFTER: LazyLock<Duration> =
    LazyLock::new(|| settable("STALLED_AFTER", 15 * SECOND));
/// How long a connection is not read after it has gone beyond [`REQUESTS`].
pub const FLOOD_PAUSE: Duration = Duration::from_millis(5);
pub const CLOSE_HANDSHAKE: Duration = Duration::from_secs(1);
pub const SHUTDOWN: Duration = Duration::from_secs(3);
/// How long the server waits after the system has refused to accept a connection.
pub const ACCEPT_PAUSE: Duration = Duration::from_millis(100);
/// How long the result of a trial write answers for `/readyz`.
pub const READY_FOR: Duration = Duration::from_secs(1);
/// A trial write that takes longer has failed.
pub const READY_WITHIN: Duration = Duration::from_millis(OUTAGE_MS);
/// How often the server checks that it has been running.
pub const CLOCK_CHECK: Duration = Duration::from_secs(1);
/// A longer gap between two clock checks, or a longer commit, is an outage and restarts the clocks.
pub const OUTAGE_MS: Time = 3 * SECOND;
/// How often rooms are expired. The first time is this long after the start, so that those who
/// were connected before a restart are back.
pub const SWEEP: Duration = Duration::from_secs(60);
/// How long a room with nobody in it stays in memory. It is as long as a room waits for someone
/// who is offline, so a room that is loaded again knows that they have all been gone that long.
pub const IDLE_ROOM_MS: Time = MINUTE;
/// How soon a room tries again to load after the store failed.
pub const RELOAD_MS: Time = SECOND;
/// A room with more connections than this fans its state out in batches, and reports spectators'
/// comings and goings only now and then.
pub const LARGE_ROOM: usize = 32;
pub const SPECTATOR_UPDATE_MS: Time = SECOND;
/// How long a code that moves a player to another device is good for.
pub const TRANSFER_MS: Time = 5 * MINUTE;
/// The least time between two `lobby` messages.
pub const LOBBY_UPDATE: Duration = Duration::from_millis(500);
/// How often a tournament reads its rooms' reports, and the least time between two of its states.
pub static TOURNAMENT_UPDATE: LazyLock<Duration> =
    LazyLock::new(|| settable("TOURNAMENT_UPDATE", 500));
/// How long a tournament waits before it tries again, after its store or one of its rooms has failed.
pub const TOURNAMENT_RETRY: Duration = Duration::from_secs(2);

// SQLite's files

/// How often the server checks that they are in place, and whether a checkpoint is due.
pub const FILES_CHECKED: Duration = Duration::from_millis(500);
/// The write-ahead log is emptied when nothing has been written for this long.
pub static CHECKPOINT_WHEN_QUIET: LazyLock<Duration> =
    LazyLock::new(|| settable("CHECKPOINT_WHEN_QUIET", 2 * SECOND));
/// It is also emptied this often while writes keep coming.
pub static CHECKPOINT_WHEN_BUSY: LazyLock<Duration> =
    LazyLock::new(|| settable("CHECKPOINT_WHEN_BUSY", 30 * SECOND));
/// At this size, about 32 MB, it is checkpointed and then written over from the top.
pub const LOG_PAGES: i64 = 8000;
/// Meanwhile it is copied as it grows by this much, since one long copy would keep moves waiting.
pub const LOG_PAGES_UNCOPIED: i64 = 1000;
/// How long a checkpoint may hold up moves while it waits for readers. It then tries again later.
pub const CHECKPOINT_READER_WAIT: Duration = Duration::from_millis(10);

// A cluster

/// How long a node keeps its rooms without renewing, and how long a link may be silent.
pub const LEASE: Duration = Duration::from_secs(3);
/// How often a node renews its lease, reads broadcasts, and shows its links that it is alive.
pub const NODE_HEARTBEAT: Duration = Duration::from_millis(500);
/// How long entering a room waits for a node to take it over.
pub const TAKEOVER: Duration = Duration::from_secs(5);
/// How often, a heartbeat apart, a node tries for the rooms that a dead node left running. The
/// usual sweep tries after that.
pub const TAKEOVER_TRIES: usize = 10;
/// A connection that cannot get back into its room for this long is closed, to try another node.
pub const REJOIN: Duration = Duration::from_secs(10);
/// The time allowed for getting a connection to the database, and for each statement.
pub static DATABASE_TIMEOUT: LazyLock<Duration> =
    LazyLock::new(|| settable("DATABASE_TIMEOUT", 5 * SECOND));
/// The time allowed for a TCP connection to the database, unless its URL has a `connect_timeout`.
pub const DATABASE_CONNECT: Duration = Duration::from_secs(2);
/// How long each host in the database's URL has to itself, before the next is tried as well.
pub const DATABASE_HEAD_START: Duration = Duration::from_millis(250);
/// With more hosts, the last would not be tried within [`DATABASE_TIMEOUT`].
pub const DATABASE_HOSTS: usize = 10;
/// The database ends a transaction that waits this long for its node. It is less than the lease.
pub const TRANSACTION_IDLE: Duration = Duration::from_secs(2);
/// The same for a node that is starting. It has no rooms to hand over, and would exit if cut off.
pub const STARTING_IDLE: Duration = Duration::from_secs(30);
/// A node also has one connection for appends and one for its lease.
pub const DATABASE_CONNECTIONS: usize = 6;
pub const DATABASE_HISTORY_CONNECTIONS: usize = 2;
pub const BROADCAST_KEPT: Duration = Duration::from_secs(60);
/// If a broadcast would name more players, everyone in the lobby is sent their rooms afresh.
pub const PLAYERS_NAMED: usize = 4096;
/// How many frames may wait to be written to another node.
pub const LINK_FRAMES: usize = 1024;
pub const IMPORTED_AT_ONCE: usize = 5000;

/// When a room expires if nobody is in it from now on. It is rounded up to the minute, so that
/// most moves leave it as it was.
pub fn expiry(phase: Phase, now: Time) -> Time {
    let lifetime = match phase {
        Phase::Waiting => 30 * MINUTE,
        Phase::Playing => 7 * DAY,
        Phase::Finished => DAY,
    };
    (now + lifetime).next_multiple_of(MINUTE)
}

/// A time-out that a test can change with `TURNHALL_TEST_<name>_MS`, so as not to wait it out.
fn settable(name: &str, usual_ms: Time) -> Duration {
    let set = std::env::var(format!("TURNHALL_TEST_{name}_MS")).ok();
    let ms = set.and_then(|ms| ms.parse::<u32>().ok());
    Duration::from_millis(ms.map_or(usual_ms, u64::from))
}

#[test]
fn a_player_whose_traffic_is_silently_dropped_shows_as_offline_within_half_a_minute() {
    assert!(*PING_AFTER + *PONG_WITHIN + 2 * HEARTBEAT_TICK < Duration::from_secs(30));
}
