//! Two apps and a real server, on loopback.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::sync::LazyLock;

use GamepadButton::*;

use super::*;

/// Built apart, as with the window's features it would take another build of Bevy.
static PROGRAM: LazyLock<PathBuf> = LazyLock::new(|| {
    let builds = Path::new(env!("CARGO_TARGET_TMPDIR")).with_file_name("server");
    let mut build = Command::new(env!("CARGO"));
    build.args([
        "build",
        "--quiet",
        "--no-default-features",
        "--features",
        "server",
        "--target-dir",
    ]);
    // What Cargo tells a test about its package would make build scripts run again.
    for (name, _) in std::env::vars()
        .filter(|(name, _)| name.starts_with("CARGO_PKG_") || name.starts_with("CARGO_MANIFEST_"))
    {
        build.env_remove(name);
    }
    assert!(build.arg(&builds).status().unwrap().success());
    builds.join("debug/stackmate")
});

/// A server, and the address that it listens on.
fn serve(folder: &Path, address: &str) -> (Running, String) {
    let mut command = Command::new(&*PROGRAM);
    command.args(["serve", "--listen", address, "--data"]).arg(folder.join("server"));
    let mut server = Running(command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap());
    let mut line = String::new();
    BufReader::new(server.0.stdout.as_mut().unwrap()).read_line(&mut line).unwrap();
    let address = line.split('/').find(|part| part.starts_with("127.0.0.1:")).expect(&line);
    let address = address.trim().to_owned();
    (server, address)
}

#[track_caller]
fn until(app: &mut Harness, holds: impl Fn(&mut Harness) -> bool) {
    for _ in 0..6_000 {
        app.frame_after(Duration::ZERO);
        if holds(app) {
            return app.settle();
        }
        std::thread::sleep(Duration::from_millis(10));
    }
    panic!("it never came to pass, on {}: {}", app.screen(), app.text());
}

#[track_caller]
fn reads(app: &mut Harness, words: &str) {
    until(app, |app| app.text().contains(words));
}

/// An app that has made an invitation with a pad alone, and the link.
fn inviting(folder: &Path, address: &str) -> (Harness, Entity, String) {
    let mut app = still(folder);
    let pad = app.connect("Pad", None, None);
    choose(&mut app, pad, &["Online"]);
    assert!(
        app.text().contains("scripts/serve")
            && !labels(&mut app).contains(&"Invite a friend".into())
    );
    choose(&mut app, pad, &["Server"]);
    for letter in address.chars() {
        choose(&mut app, pad, &[&letter.to_string()]);
    }
    choose(&mut app, pad, &["Done", "Invite a friend", "Start"]);
    reads(&mut app, "Send this link");
    tap(&mut app, pad, South);
    let link = app.clipboard().clone();
    (app, pad, link)
}

fn joining(folder: &Path, link: &str) -> Harness {
    let mut app = still(folder);
    *app.clipboard() = link.to_owned();
    click(&mut app, "Online");
    click(&mut app, "Paste an invitation");
    until(&mut app, |app| app.screen() == "Board");
    app
}

fn relay(mover: &mut Harness, other: &mut Harness, mv: &str) {
    make_all(mover, mv);
    until(other, |other| other.position() == mover.position());
    other.assert_tree_is_position();
}

#[test]
fn an_invited_friend_plays_with_offers_and_a_rematch_while_a_third_watches() {
    let folder = folder();
    let (_server, address) = serve(&folder, "127.0.0.1:0");
    let (mut host, pad, link) = inviting(&folder.join("host"), &address);
    let mut guest = joining(&folder.join("guest"), &link);
    until(&mut host, |app| app.screen() == "Board" && app.calls_the_player());
    let mut watcher = joining(&folder.join("watcher"), &link);
    assert!(guest.is_flipped() && guest.moves().is_empty() && watcher.moves().is_empty());
    assert!(!labels(&mut host).contains(&"Hint".into()));

    // A move that is entered ahead answers at once.
    guest.click("e7");
    guest.click("e5");
    make_by_pad(&mut host, pad, "e2e4");
    for app in [&mut guest, &mut host, &mut watcher] {
        until(app, |app| app.moves_made() == ["e2e4", "e7e5"]);
    }
    click(&mut guest, "Undo");
    reads(&mut host, "asks to take a move back");
    choose(&mut host, pad, &["Yes"]);
    until(&mut guest, |app| !app.moves().is_empty());
    relay(&mut guest, &mut host, "c5");

    click(&mut guest, "Offer a draw");
    reads(&mut host, "offers a draw");
    choose(&mut host, pad, &["No"]);
    reads(&mut guest, "would rather play on");
    tap(&mut host, pad, Start);
    choose(&mut host, pad, &["Resign", "Yes"]);
    for (app, name, games) in
        [(&mut host, "host", 1), (&mut guest, "guest", 1), (&mut watcher, "watcher", 0)]
    {
        until(app, |app| app.result().is_some());
        let saved = saved(&folder.join(name));
        assert!(
            saved.len() == games && saved.iter().all(|it| it.contains("resignation")),
            "{name}"
        );
    }

    click(&mut guest, "Rematch");
    reads(&mut host, "offers a rematch");
    choose(&mut host, pad, &["Rematch"]);
    until(&mut guest, |app| app.result().is_none() && !app.is_flipped());
    until(&mut host, |app| app.result().is_none() && app.is_flipped());
    relay(&mut guest, &mut host, "d4");
    assert_eq!((host.score(), saved(&folder.join("host")).len()), (Some([2, 0]), 1));
}

#[test]
fn a_game_outlasts_a_restart_of_the_server_and_of_the_app_and_is_listed_with_its_turn() {
    let folder = folder();
    let (server, address) = serve(&folder, "127.0.0.1:0");
    let (mut host, _, link) = inviting(&folder.join("host"), &address);
    let mut guest = joining(&folder.join("guest"), &link);
    until(&mut host, |app| app.screen() == "Board");
    relay(&mut host, &mut guest, "e4");
    host.close();
    drop(server);
    reads(&mut guest, "Trying again");
    make_all(&mut guest, "e5");
    let _server = serve(&folder, &address);

    let mut host = still(&folder.join("host"));
    reads(&mut host, "Online: your turn");
    click(&mut host, "Online: your turn");
    assert!(host.text().contains("Your turn") && host.calls_the_player());
    click(&mut host, stackmate::harness::game_name("trojan"));
    until(&mut host, |app| app.moves_made() == ["e2e4", "e7e5"]);
    relay(&mut host, &mut guest, "d4");
    #[cfg(unix)]
    {
        let folder = fs::metadata(folder.join("host/config/private")).unwrap();
        assert_eq!(std::os::unix::fs::MetadataExt::mode(&folder) & 0o077, 0);
    }
}

#[test]
fn a_cancelled_invitation_leaves_the_list_and_its_link_says_so() {
    let folder = folder();
    let (_server, address) = serve(&folder, "127.0.0.1:0");
    let (mut host, pad, link) = inviting(&folder.join("host"), &address);
    choose(&mut host, pad, &["Cancel the invitation"]);
    until(&mut host, |app| labels(app)[0] == "Invite a friend");
    let mut guest = still(&folder.join("guest"));
    *guest.clipboard() = link;
    click(&mut guest, "Online");
    click(&mut guest, "Paste an invitation");
    reads(&mut guest, "cancelled");
    click(&mut guest, "Back");
    assert_eq!(labels(&mut guest)[0], "Paste an invitation");
}
