//! A stranger's client, which knows only `docs/protocol.md`.

use std::io::{Read, Write};
use std::net::TcpStream;

use serde_json::{Value, json};
use stackmate::play::Color;
use tungstenite::client::IntoClientRequest;
use tungstenite::{Error, HandshakeError, Message, WebSocket};

use crate::player::{PATIENCE, id, secret};
use crate::process::Server;

pub struct Raw(pub WebSocket<TcpStream>);

fn stream(server: &Server) -> TcpStream {
    let stream = TcpStream::connect(server.address).unwrap();
    stream.set_read_timeout(Some(PATIENCE)).unwrap();
    stream.set_nodelay(true).unwrap();
    stream
}

pub fn create(game: u8) -> Value {
    let (game, secret) = (id(game), secret(Color::White));
    json!({"type": "create", "version": 1, "game": game, "secret": secret, "spec": "chess", "color": "white"})
}

pub fn join(game: u8, color: Color) -> Value {
    json!({"type": "join", "version": 1, "game": id(game), "secret": secret(color)})
}

pub fn watch(game: u8) -> Value {
    json!({"type": "watch", "version": 1, "game": id(game)})
}

pub fn act(after: u64, action: &str) -> Value {
    json!({"type": "act", "after": after, "action": action})
}

pub fn mv(after: u64, id: &str) -> Value {
    json!({"type": "act", "after": after, "action": "move", "move": id})
}

impl Raw {
    /// The error is the HTTP status of a refusal.
    pub fn with_headers(server: &Server, headers: &[(&'static str, &str)]) -> Result<Raw, u16> {
        let mut request = server.url().socket().into_client_request().unwrap();
        for (name, value) in headers {
            request.headers_mut().insert(*name, value.parse().unwrap());
        }
        match tungstenite::client(request, stream(server)) {
            Ok((socket, _)) => Ok(Raw(socket)),
            Err(HandshakeError::Failure(Error::Http(answer))) => Err(answer.status().as_u16()),
            Err(error) => panic!("{error}"),
        }
    }

    pub fn connect(server: &Server) -> Raw {
        Raw::with_headers(server, &[]).unwrap()
    }

    /// A connection whose greeting was answered with the game.
    pub fn enter(server: &Server, greeting: &Value) -> Raw {
        let mut raw = Raw::connect(server);
        let answer = raw.ask(greeting);
        assert_eq!(answer["type"], "game", "{answer}");
        raw
    }

    pub fn send(&mut self, message: &Value) {
        self.0.send(Message::text(message.to_string())).unwrap();
    }

    /// The next message that is no status, or `None` when the server has closed.
    pub fn next(&mut self) -> Option<Value> {
        loop {
            match self.0.read().unwrap() {
                Message::Text(text) => {
                    let message: Value = serde_json::from_str(&text).unwrap();
                    if message["type"] != "status" {
                        return Some(message);
                    }
                }
                Message::Close(_) => return None,
                _ => {}
            }
        }
    }

    pub fn ask(&mut self, message: &Value) -> Value {
        self.send(message);
        self.next().unwrap()
    }
}

/// An HTTP answer's head in lower case, and its body.
pub fn get(server: &Server, path: &str, headers: &str) -> (String, String) {
    let mut stream = stream(server);
    let request =
        format!("GET {path} HTTP/1.1\r\nhost: localhost\r\nconnection: close\r\n{headers}\r\n");
    stream.write_all(request.as_bytes()).unwrap();
    let mut answer = String::new();
    stream.read_to_string(&mut answer).unwrap();
    let (head, body) = answer.split_once("\r\n\r\n").unwrap();
    (head.to_lowercase(), body.to_owned())
}
