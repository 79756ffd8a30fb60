//! The real window, under Xvfb and driven by xdotool.
#![cfg(target_os = "linux")]

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use super::*;

/// A display of the test's own, and its name.
fn display() -> (Running, String) {
    let mut command = Command::new("Xvfb");
    command
        .args(["-displayfd", "1", "-screen", "0", "1280x720x24", "-nolisten", "tcp", "-noreset"])
        .stdout(Stdio::piped())
        .stderr(Stdio::null());
    let mut server =
        Running(command.spawn().expect("this test needs Xvfb, which scripts/test installs"));
    let mut number = String::new();
    BufReader::new(server.0.stdout.take().unwrap()).read_line(&mut number).unwrap();
    (server, format!(":{}", number.trim()))
}

fn stackmate(folder: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_stackmate"));
    command
        .env("XDG_DATA_HOME", folder)
        .env("XDG_CONFIG_HOME", folder)
        .env_remove("WAYLAND_DISPLAY")
        .env_remove("DISPLAY");
    command
}

/// What `check` says of the saved game.
fn checked(folder: &Path) -> String {
    let files = std::fs::read_dir(folder.join("stackmate/games"))
        .into_iter()
        .flatten()
        .map(|entry| entry.unwrap().path());
    let records: Vec<_> =
        files.filter(|path| path.extension().is_some_and(|end| end == "ron")).collect();
    String::from_utf8(stackmate(folder).arg("check").args(records).output().unwrap().stdout)
        .unwrap()
}

/// Whether something comes to hold within two minutes.
fn eventually(holds: impl Fn() -> bool) -> bool {
    (0..1200).any(|_| holds() || (std::thread::sleep(Duration::from_millis(100)), false).1)
}

#[test]
fn moves_are_played_in_a_real_window() {
    let (folder, (_server, display)) = (folder(), display());
    let xdotool = |args: &str| {
        let status = Command::new("xdotool")
            .args(args.split(' '))
            .env("DISPLAY", &display)
            .stdout(Stdio::null())
            .status();
        assert!(
            status.expect("this test needs xdotool, which scripts/test installs").success(),
            "{args}"
        );
    };
    // The same app without a window says where the squares are.
    let mut twin = still(&folder.join("twin"));
    twin.play("chess", None);
    let mut over = |square: &str| {
        let pixel = twin.sight(square);
        format!("mousemove {} {}", pixel.x as i32, pixel.y as i32)
    };
    let wait_for = |words: &str| {
        let found = eventually(|| checked(&folder).contains(words));
        assert!(found, "the saved game is {:?}", checked(&folder));
    };

    let _game = Running(stackmate(&folder).arg("play").env("DISPLAY", &display).spawn().unwrap());
    xdotool("search --sync --onlyvisible --name Stackmate windowmove 0 0 windowfocus --sync");
    // The cursor starts on e2. Once this move is saved, the window is laid out.
    xdotool("key Return Up Up Return");
    wait_for("4P3");
    std::thread::sleep(Duration::from_secs(2));
    xdotool(&format!("{} click 1 {} click 1", over("f7"), over("f6")));
    xdotool(&format!("{} mousedown 1 {} {} mouseup 1", over("d2"), over("d3"), over("d4")));
    xdotool(&format!("{} click 1 {} click 1", over("g7"), over("g5")));
    xdotool(&format!("{} click 1 {} click 1", over("d1"), over("h5")));
    wait_for("chess\t5\t1-0\trnbqkbnr/ppppp2p/5p2/6pQ/3PP3/8/PPP2PPP/RNB1KBNR b");

    xdotool("key ctrl+c");
    let clipboard = || {
        let mut xclip = Command::new("xclip");
        let output =
            xclip.args(["-o", "-selection", "clipboard"]).env("DISPLAY", &display).output();
        output.expect("this test needs xclip, which scripts/test installs").stdout
    };
    assert!(eventually(|| String::from_utf8_lossy(&clipboard()).contains("3. Qh5# 1-0")));
}

#[test]
fn no_display_or_no_adapter_gives_advice_and_no_panic() {
    let (folder, (_server, display)) = (folder(), display());
    let no_adapter = [
        ("DISPLAY", display.as_str()),
        ("WGPU_BACKEND", "vulkan"),
        ("VK_ICD_FILENAMES", "none"),
        ("VK_DRIVER_FILES", "none"),
    ];
    for (variables, advice) in [(&[][..], "no display"), (&no_adapter, "mesa-vulkan-drivers")] {
        let output = stackmate(&folder).envs(variables.iter().copied()).output().unwrap();
        let message = String::from_utf8_lossy(&output.stderr);
        assert!(
            output.status.code() == Some(1)
                && message.contains(advice)
                && !message.contains("panicked"),
            "{message}"
        );
    }
}
