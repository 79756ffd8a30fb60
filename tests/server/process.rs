//! A server in a child process. The benchmark uses this too.

use std::fs::File;
use std::io::{BufRead, BufReader};
use std::net::SocketAddr;
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};

use stackmate::protocol::ServerUrl;
use tempfile::TempDir;

pub struct Server {
    pub child: Child,
    pub address: SocketAddr,
    folder: TempDir,
}

/// A folder for [`Server::start_in`]. It is not under `/tmp`, which may be no disk.
pub fn folder() -> TempDir {
    TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap()
}

pub fn command(folder: &TempDir, listen: &str, args: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_stackmate"));
    command.current_dir(folder).args(["serve", "--data", "data", "--listen", listen]);
    command.args(args.split_whitespace());
    command
}

fn spawn(folder: &TempDir, listen: &str, args: &str, log_level: &str) -> (Child, SocketAddr) {
    let path = folder.path().join("log");
    let log = File::options().create(true).append(true).open(&path).unwrap();
    let mut command = command(folder, listen, args);
    let mut child =
        command.env("RUST_LOG", log_level).stdout(Stdio::piped()).stderr(log).spawn().unwrap();
    let mut line = String::new();
    BufReader::new(child.stdout.take().unwrap()).read_line(&mut line).unwrap();
    let address = line.trim().trim_start_matches("Listening on http://").trim_end_matches('/');
    let failure = |_| panic!("no server: {}", std::fs::read_to_string(&path).unwrap());
    (child, address.parse().unwrap_or_else(failure))
}

impl Server {
    pub fn start(args: &str) -> Server {
        Server::start_in(folder(), args, "info")
    }

    pub fn start_in(folder: TempDir, args: &str, log_level: &str) -> Server {
        let (child, address) = spawn(&folder, "127.0.0.1:0", args, log_level);
        Server { child, address, folder }
    }

    pub fn url(&self) -> ServerUrl {
        self.address.to_string().parse().unwrap()
    }

    pub fn folder(&self) -> &TempDir {
        &self.folder
    }

    pub fn database(&self) -> PathBuf {
        self.folder.path().join("data/games.sqlite")
    }

    pub fn log(&self) -> String {
        std::fs::read_to_string(self.folder.path().join("log")).unwrap()
    }

    /// With no chance to tidy up.
    pub fn kill(&mut self) {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
    }

    /// On the same data and port.
    pub fn restart(&mut self, args: &str) {
        self.kill();
        self.child = spawn(&self.folder, &self.address.to_string(), args, "info").0;
    }

    /// On the same data and a new port, so that no earlier client finds it.
    pub fn restart_elsewhere(&mut self, args: &str) {
        self.kill();
        (self.child, self.address) = spawn(&self.folder, "127.0.0.1:0", args, "info");
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.kill();
    }
}
