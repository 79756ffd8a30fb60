//! A [`Client`]'s transport outside a browser: a thread that keeps a WebSocket open.

mod wire;

use std::io::{self, ErrorKind};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{self, Thread};
use std::time::{Duration, Instant};

use tungstenite::client::IntoClientRequest;
use tungstenite::protocol::WebSocketConfig;
use tungstenite::stream::MaybeTlsStream;
use tungstenite::{Error, HandshakeError, Message};

use super::Client;
use crate::protocol::ServerUrl;
use wire::Wire;

const TICK: Duration = Duration::from_secs(1);
const HANDSHAKE_TIMEOUT: Duration = Duration::from_secs(10);
/// Many times the longest game.
const LARGEST_MESSAGE: usize = 8 << 20;

type WebSocket = tungstenite::WebSocket<MaybeTlsStream<Wire>>;

/// Keeps a client connected. Dropping it sends what is queued and ends the thread, without waiting.
pub struct Socket {
    thread: Thread,
    is_dropped: Arc<AtomicBool>,
}

impl Socket {
    /// `now` gives the time that the client counts in. `wake` is called, with the client unlocked,
    /// when it has updates. `wss` trusts the system's roots, or those in `SSL_CERT_FILE`.
    pub fn connect(
        server: &ServerUrl,
        client: Arc<Mutex<Client>>,
        now: impl Fn() -> Duration + Send + 'static,
        wake: impl Fn() + Send + 'static,
    ) -> io::Result<Socket> {
        let is_dropped = Arc::new(AtomicBool::new(false));
        let driver = Driver {
            url: server.socket(),
            client,
            now: Box::new(now),
            wake: Box::new(wake),
            is_dropped: Arc::clone(&is_dropped),
        };
        let thread =
            thread::Builder::new().name("socket".to_owned()).spawn(move || driver.run())?;
        Ok(Socket { thread: thread.thread().clone(), is_dropped })
    }

    /// Call this after giving the client a command, or that waits for the next tick.
    pub fn flush(&self) {
        self.thread.unpark();
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        self.is_dropped.store(true, Ordering::Release);
        self.thread.unpark();
    }
}

struct Driver {
    url: String,
    client: Arc<Mutex<Client>>,
    now: Box<dyn Fn() -> Duration + Send>,
    wake: Box<dyn Fn() + Send>,
    is_dropped: Arc<AtomicBool>,
}

impl Driver {
    fn run(&self) {
        while !self.is_dropped() {
            let why = match self.open().map(|mut socket| self.converse(&mut socket)) {
                Ok(Ok(())) => "The connection was closed.".to_owned(),
                Ok(Err(_)) => "The connection was lost.".to_owned(),
                Err(Error::Http(answer)) => format!("The server answered {}.", answer.status()),
                Err(Error::Io(error)) => format!("The server cannot be reached: {error}."),
                Err(error) => format!("The server cannot be reached: {error}."),
            };
            let retry = self.with_client(|client, _| {
                client.closed(&why);
                client.next_retry()
            });
            let Some(delay) = retry else { return };
            let until = Instant::now() + delay;
            while self.park_until(until) {}
        }
    }

    fn is_dropped(&self) -> bool {
        self.is_dropped.load(Ordering::Acquire)
    }

    /// Waits for something to happen. False if the time is up, or the handle is gone.
    fn park_until(&self, deadline: Instant) -> bool {
        let left = deadline.checked_duration_since(Instant::now()).filter(|_| !self.is_dropped());
        left.map(thread::park_timeout).is_some()
    }

    fn with_client<T>(&self, work: impl FnOnce(&mut Client, Duration) -> T) -> T {
        let mut client = self.client.lock().unwrap_or_else(PoisonError::into_inner);
        let result = work(&mut client, (self.now)());
        let has_news = client.has_updates();
        drop(client);
        if has_news {
            (self.wake)();
        }
        result
    }

    fn open(&self) -> Result<WebSocket, Error> {
        let request = self.url.as_str().into_client_request()?;
        let uri = request.uri();
        let port = uri.port_u16().unwrap_or(if uri.scheme_str() == Some("wss") { 443 } else { 80 });
        let wire = Wire::connect(uri.host().unwrap_or_default().trim_matches(['[', ']']), port)?;
        let config = WebSocketConfig::default()
            .read_buffer_size(16 << 10)
            .max_message_size(Some(LARGEST_MESSAGE));
        let deadline = Instant::now() + HANDSHAKE_TIMEOUT;
        let mut handshake = tungstenite::client_tls_with_config(request, wire, Some(config), None);
        loop {
            match handshake {
                Ok((socket, _)) => return Ok(socket),
                Err(HandshakeError::Failure(error)) => return Err(error),
                Err(HandshakeError::Interrupted(rest)) if self.park_until(deadline) => {
                    handshake = rest.handshake();
                }
                Err(_) => return Err(Error::Io(ErrorKind::TimedOut.into())),
            }
        }
    }

    /// Carries messages until either end is done with this connection.
    fn converse(&self, socket: &mut WebSocket) -> Result<(), Error> {
        self.with_client(Client::opened);
        loop {
            // Read first, so that all that was queued before the drop is sent below.
            let is_dropped = self.is_dropped();
            let message = unless_blocked(socket.read())?;
            let (outgoing, wants_reconnect) = self.with_client(|client, now| {
                match &message {
                    Some(Message::Text(text)) => client.received(text, now),
                    Some(_) => {}
                    None => client.tick(now),
                }
                (client.take_outgoing(), client.wants_reconnect())
            });
            for text in outgoing {
                unless_blocked(socket.send(Message::text(text)))?;
            }
            if is_dropped || wants_reconnect {
                return socket.close(None);
            }
            if message.is_none() {
                thread::park_timeout(TICK);
            }
        }
    }
}

fn unless_blocked<T>(result: Result<T, Error>) -> Result<Option<T>, Error> {
    match result {
        Err(Error::Io(error)) if error.kind() == ErrorKind::WouldBlock => Ok(None),
        other => other.map(Some),
    }
}
