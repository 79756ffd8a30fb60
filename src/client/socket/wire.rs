//! A TCP stream whose reader need not block.
//!
//! A TLS stream cannot be split between a reading and a writing thread, and polling would keep a
//! sleeping app awake. So a second thread reads the raw bytes, and unparks the one that owns the
//! stream. That one can then wait for the server and for the player at once.

use std::collections::VecDeque;
use std::io::{self, ErrorKind, Read, Write};
use std::net::{Shutdown, TcpStream, ToSocketAddrs};
use std::sync::mpsc::{Receiver, TryRecvError, sync_channel};
use std::thread;
use std::time::Duration;

const TIMEOUT: Duration = Duration::from_secs(5);

pub struct Wire {
    stream: TcpStream,
    chunks: Receiver<Vec<u8>>,
    unread: VecDeque<u8>,
}

impl Wire {
    /// The calling thread is unparked whenever there is something to read.
    pub fn connect(host: &str, port: u16) -> io::Result<Wire> {
        let stream = connect_any(host, port)?;
        stream.set_nodelay(true)?;
        stream.set_write_timeout(Some(TIMEOUT))?;
        let (mut source, owner) = (stream.try_clone()?, thread::current());
        let (sender, chunks) = sync_channel(16);
        thread::Builder::new().name("socket reader".to_owned()).spawn(move || {
            let mut buffer = [0; 16 << 10];
            loop {
                match source.read(&mut buffer) {
                    Err(error) if error.kind() == ErrorKind::Interrupted => {}
                    Ok(count @ 1..) if sender.send(buffer[..count].to_vec()).is_ok() => {
                        owner.unpark();
                    }
                    _ => break,
                }
            }
            drop(sender);
            owner.unpark();
        })?;
        Ok(Wire { stream, chunks, unread: VecDeque::new() })
    }
}

fn connect_any(host: &str, port: u16) -> io::Result<TcpStream> {
    let mut failure = io::Error::other("the name has no address");
    for address in (host, port).to_socket_addrs()? {
        match TcpStream::connect_timeout(&address, TIMEOUT) {
            Ok(stream) => return Ok(stream),
            Err(error) => failure = error,
        }
    }
    Err(failure)
}

impl Read for Wire {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.unread.is_empty() {
            match self.chunks.try_recv() {
                Ok(chunk) => self.unread = chunk.into(),
                Err(TryRecvError::Empty) => return Err(ErrorKind::WouldBlock.into()),
                Err(TryRecvError::Disconnected) => return Ok(0),
            }
        }
        self.unread.read(buffer)
    }
}

impl Write for Wire {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        // Unix reports a timeout as `WouldBlock`, which the layers above would wait out.
        self.stream.write(bytes).map_err(|error| match error.kind() {
            ErrorKind::WouldBlock => ErrorKind::TimedOut.into(),
            _ => error,
        })
    }

    fn flush(&mut self) -> io::Result<()> {
        self.stream.flush()
    }
}

impl Drop for Wire {
    fn drop(&mut self) {
        // This ends the reading thread. It fails only if the stream has ended already.
        let _ = self.stream.shutdown(Shutdown::Both);
    }
}
