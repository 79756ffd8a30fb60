//! The Universal Chess Interface. One thread reads commands, and answers at once those that cannot
//! wait for a search; another carries out the rest in their order.

mod command;
mod go;
mod options;
mod signals;
mod worker;

use std::io::{self, BufRead, Write};
use std::sync::atomic::Ordering::SeqCst;
use std::sync::mpsc::{Sender, channel};
use std::sync::{Arc, Mutex, Weak};
use std::thread;

use command::Command;
use signals::Signals;
use worker::Worker;

/// Where both threads write.
struct Output<'a>(Mutex<&'a mut (dyn Write + Send)>);

impl Output<'_> {
    fn send(&self, line: &str) -> io::Result<()> {
        let mut out = self.0.lock().unwrap_or_else(|poisoned| poisoned.into_inner());
        writeln!(out, "{line}")?;
        out.flush()
    }

    /// Says what is wrong with a command, in one short line that cannot steer a terminal.
    fn send_error(&self, cause: &str) -> io::Result<()> {
        let plain = |letter: char| if letter.is_ascii_graphic() { letter } else { ' ' };
        let cause: String = cause.chars().take(600).map(plain).collect();
        self.send(&format!("info string error: {cause}"))
    }
}

/// Serves a client until it quits or its input ends.
pub fn serve(input: impl BufRead, out: &mut (dyn Write + Send)) -> io::Result<()> {
    let output = &Output(Mutex::new(out));
    let (commands, queue) = channel();
    thread::scope(|scope| {
        let worker = scope.spawn(move || {
            let mut worker = Worker::new();
            for command in queue {
                worker.execute(command, output)?;
            }
            Ok(())
        });
        let read = read_commands(input, commands, output);
        worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)).and(read)
    })
}

/// Reads commands. At the end of the input, searches that will answer unasked are left to finish.
fn read_commands(
    mut input: impl BufRead,
    queue: Sender<Command>,
    output: &Output,
) -> io::Result<()> {
    // The searches that are running or queued. The worker drops each one's signals when it ends.
    let mut searches: Vec<Weak<Signals>> = Vec::new();
    let (mut sent, mut quits) = (Ok(()), false);
    while !quits && let Some(command) = Command::read(&mut input) {
        searches.retain(|search| search.strong_count() > 0);
        match command {
            Command::Quit => quits = true,
            Command::Stop => {
                for search in searches.iter().filter_map(Weak::upgrade) {
                    search.stop.store(true, SeqCst);
                }
            }
            Command::PonderHit => {
                for search in searches.iter().filter_map(Weak::upgrade) {
                    search.pondering.store(false, SeqCst);
                }
            }
            Command::IsReady if !searches.is_empty() => {
                sent = output.send("readyok");
                quits = sent.is_err();
            }
            _ => {
                if let Command::Go(_, signals) = &command {
                    searches.push(Arc::downgrade(signals));
                }
                quits = queue.send(command).is_err();
            }
        }
    }
    for search in searches.iter().filter_map(Weak::upgrade) {
        if quits || search.awaits_command() {
            search.stop.store(true, SeqCst);
        }
    }
    sent
}
