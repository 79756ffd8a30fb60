//! One WebSocket: holds it to the limits, watches that it lives, and carries mail to and from a room.

use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use axum::extract::ws::{CloseFrame, Message, Utf8Bytes, WebSocket, close_code};
use tokio::sync::{mpsc, watch};
use tokio::time::{Instant, MissedTickBehavior, interval, sleep, timeout};

use super::address::Address;
use super::audience::MemberId;
use super::hub::{Hub, Mailbox};
use super::quota::Bucket;
use super::room::{Entrance, Mail};
use super::store::SecretHash;
use crate::protocol::{ClientMessage, Code, GameId, Refusal, ServerMessage};

/// Several times the longest position's text.
pub const LARGEST_MESSAGE: usize = 4096;
const GREETING_TIMEOUT: Duration = Duration::from_secs(10);
/// A browser answers these pings itself, even for a tab whose scripts are asleep.
const PING_INTERVAL: Duration = Duration::from_secs(5);
const SILENCE_TIMEOUT: Duration = Duration::from_secs(14);
const WRITE_TIMEOUT: Duration = Duration::from_secs(10);
const CLOSE_TIMEOUT: Duration = Duration::from_secs(1);
/// Messages that may wait for a slow reader.
const OUTBOX: usize = 128;
/// A burst may have so many seconds' worth of messages.
const BURST_SECONDS: u32 = 5;

/// Why a connection ends.
enum End {
    /// There is nobody to tell.
    Gone,
    /// The room has said all that it had to.
    Dismissed,
    Refused(Refusal),
    Stopping,
}

impl From<Refusal> for End {
    fn from(refusal: Refusal) -> End {
        End::Refused(refusal)
    }
}

struct Connection {
    socket: WebSocket,
    budget: Bucket,
    last_heard: Instant,
    /// When the ping that has no answer yet was sent.
    pinged: Option<Instant>,
}

/// What the client has sent.
enum Heard {
    Message(ClientMessage),
    RoundTrip(Duration),
    Nothing,
}

pub async fn serve(
    socket: WebSocket,
    address: Address,
    hub: Hub,
    mut stopping: watch::Receiver<()>,
) {
    let services = &hub.services;
    let burst = services.config.limits.max_messages_per_second.saturating_mul(BURST_SECONDS);
    let now = Instant::now();
    let budget = Bucket::new(burst, Duration::from_secs(BURST_SECONDS.into()), now.into_std());
    let mut connection = Connection { socket, budget, last_heard: now, pinged: None };
    // These are refused on the socket and not over HTTP, as a page cannot read an HTTP refusal.
    let slot = services.sockets.take(Some(address));
    let end = if slot.is_none() {
        Code::Busy
            .because("The server has too many connections, in all or from your address.")
            .into()
    } else if !services.connects.take(address) {
        Code::Busy.because("Your address connects too often. Wait a moment.").into()
    } else {
        let (Ok(end) | Err(end)) = connection.attend(address, &hub, &mut stopping).await;
        end
    };
    drop(slot);
    let _ = timeout(CLOSE_TIMEOUT, connection.close(end)).await;
}

impl Connection {
    async fn attend(
        &mut self,
        address: Address,
        hub: &Hub,
        stopping: &mut watch::Receiver<()>,
    ) -> Result<End, End> {
        static NEXT_ID: AtomicU64 = AtomicU64::new(0);
        let (game, entrance) = tokio::select! {
            greeting = timeout(GREETING_TIMEOUT, self.greeting()) => greeting.or(Err(End::Gone))??,
            _ = stopping.changed() => return Ok(End::Stopping),
        };
        let id = MemberId(NEXT_ID.fetch_add(1, Ordering::Relaxed));
        let (mailbox, (outbox, mut outgoing)) = (hub.mailbox(&game), mpsc::channel(OUTBOX));
        mailbox.send((id, Mail::Enter { entrance, address, outbox })).await.or(Err(End::Gone))?;
        let end = tokio::select! {
            end = self.relay(id, &mailbox, &mut outgoing) => end,
            _ = stopping.changed() => Ok(End::Stopping),
        };
        let _ = mailbox.send((id, Mail::Leave)).await;
        end
    }

    async fn greeting(&mut self) -> Result<(GameId, Entrance), End> {
        loop {
            return Ok(match self.hear().await? {
                Heard::Message(ClientMessage::Create(create)) => {
                    (create.game.clone(), Entrance::Create(Box::new(create)))
                }
                Heard::Message(ClientMessage::Join { game, secret, name, .. }) => {
                    (game, Entrance::Join { secret: SecretHash::of(&secret), name })
                }
                Heard::Message(ClientMessage::Watch { game, .. }) => (game, Entrance::Watch),
                Heard::Message(_) => {
                    let why = "The first message must be create, join or watch.";
                    return Err(Code::BadMessage.because(why).into());
                }
                _ => continue,
            });
        }
    }

    async fn relay(
        &mut self,
        id: MemberId,
        mailbox: &Mailbox,
        outgoing: &mut mpsc::Receiver<Utf8Bytes>,
    ) -> Result<End, End> {
        let mut pings = interval(PING_INTERVAL);
        pings.set_missed_tick_behavior(MissedTickBehavior::Delay);
        loop {
            let heard = tokio::select! {
                // Answers go out before more questions come in, so that a burst of those cannot
                // fill the outbox. What has arrived is read before the silence is judged.
                biased;
                text = outgoing.recv() => {
                    let Some(text) = text else { return Ok(End::Dismissed) };
                    self.send(Message::Text(text)).await?;
                    continue;
                }
                heard = self.hear() => heard?,
                _ = pings.tick() => {
                    self.ping().await?;
                    continue;
                }
            };
            let mail = match heard {
                Heard::Message(ClientMessage::Act(act)) => Mail::Act(act),
                Heard::Message(ClientMessage::Ping) => Mail::Ping,
                Heard::Message(ClientMessage::Legal) => Mail::Legal,
                Heard::RoundTrip(time) => Mail::RoundTrip(time),
                // A greeting that is repeated changes nothing.
                Heard::Message(_) | Heard::Nothing => continue,
            };
            mailbox.send((id, mail)).await.or(Err(End::Gone))?;
        }
    }

    /// Safe to cancel: it waits only for the frame.
    async fn hear(&mut self) -> Result<Heard, End> {
        let frame = self.socket.recv().await.ok_or(End::Gone)?.map_err(|_| {
            Code::BadMessage
                .because(format!("A message is text of at most {LARGEST_MESSAGE} bytes."))
        })?;
        self.last_heard = Instant::now();
        if !self.budget.take(self.last_heard.into_std()) {
            return Err(Code::Busy.because("You are sending messages too fast.").into());
        }
        Ok(match frame {
            Message::Text(text) => Heard::Message(ClientMessage::parse(&text)?),
            Message::Binary(_) => {
                return Err(Code::BadMessage.because("A message is text.").into());
            }
            Message::Pong(_) => {
                self.pinged.take().map_or(Heard::Nothing, |at| Heard::RoundTrip(at.elapsed()))
            }
            Message::Ping(_) => Heard::Nothing,
            Message::Close(_) => return Err(End::Dismissed),
        })
    }

    async fn ping(&mut self) -> Result<(), End> {
        if self.last_heard.elapsed() > SILENCE_TIMEOUT {
            return Err(End::Gone);
        }
        self.pinged.get_or_insert_with(Instant::now);
        self.send(Message::Ping(Default::default())).await
    }

    async fn send(&mut self, message: Message) -> Result<(), End> {
        match timeout(WRITE_TIMEOUT, self.socket.send(message)).await {
            Ok(Ok(())) => Ok(()),
            _ => Err(End::Gone),
        }
    }

    async fn close(mut self, end: End) -> Result<(), End> {
        let is_refused = matches!(end, End::Refused(_));
        let code = match end {
            End::Gone => return Ok(()),
            End::Dismissed => close_code::NORMAL,
            End::Stopping => close_code::RESTART,
            End::Refused(refusal) => {
                // The sentence may quote the client, and so is not logged.
                tracing::debug!(code = ?refusal.code, "refused a connection");
                self.send(Message::text(ServerMessage::from(refusal).to_json())).await?;
                close_code::POLICY
            }
        };
        // This fails if the client has closed first. Reading on then sends our answer to that.
        let _ = self.send(Message::Close(Some(CloseFrame { code, reason: "".into() }))).await;
        loop {
            match self.socket.recv().await {
                Some(Ok(Message::Close(_))) => return Ok(()),
                Some(Ok(_)) => {}
                _ => break,
            }
        }
        if is_refused {
            // Closing on unread bytes resets the connection, which could overtake the refusal.
            sleep(CLOSE_TIMEOUT).await;
        }
        Ok(())
    }
}
