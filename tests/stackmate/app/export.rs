//! `export`, which needs a graphics adapter but no display.

use std::fs;
use std::path::Path;
use std::process::{Command, Output};

use super::folder;

fn export(folder: &Path, args: &[&str], path: Option<&str>) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_stackmate"));
    command
        .arg("export")
        .args(args)
        .current_dir(folder)
        .env_remove("DISPLAY")
        .env_remove("WAYLAND_DISPLAY");
    command.envs(path.map(|path| ("PATH", path))).output().unwrap()
}

/// How many pixels are white in the upper and the lower half of a picture.
fn halves(path: &Path) -> (u32, u32) {
    let mut reader = png::Decoder::new(std::io::BufReader::new(fs::File::open(path).unwrap()))
        .read_info()
        .unwrap();
    assert_eq!(reader.info().size(), (201, 160));
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    reader.next_frame(&mut pixels).unwrap();
    let white = |half: &[u8]| half.chunks(3).filter(|pixel| pixel[2] > 225).count() as u32;
    let (upper, lower) = pixels.split_at(pixels.len() / 2);
    (white(upper), white(lower))
}

#[test]
fn a_picture_shows_the_position_from_the_side_asked_for() {
    let folder = folder();
    let args = ["--game", "troll", "--size", "201x160", "--view", "top", "--moves", "e4 e5"];
    for more in [&["--out", "white.png"][..], &["--out", "black.png", "--flip"]] {
        let output = export(&folder, &[&args, more].concat(), None);
        assert!(output.status.success() && output.stdout.is_empty(), "{output:?}");
    }
    let (white, black) = (halves(&folder.join("white.png")), halves(&folder.join("black.png")));
    assert!(white.1 > white.0 + 200 && black.0 > black.1 + 200, "{white:?} {black:?}");
}

#[test]
fn a_gif_moves() {
    let folder = folder();
    fs::write(folder.join("game.pgn"), "1. e4 e5 2. Nf3 *").unwrap();
    let output = export(
        &folder,
        &["game.pgn", "--ply", "1..3", "--bare", "--size", "160x120", "--out", "game.gif"],
        None,
    );
    assert!(output.status.success(), "{output:?}");
    let frames: Vec<_> = gif::Decoder::new(fs::File::open(folder.join("game.gif")).unwrap())
        .unwrap()
        .into_iter()
        .map(Result::unwrap)
        .collect();
    assert_eq!((frames[0].width, frames[0].height), (160, 120));
    assert!((8..40).contains(&frames.len()) && frames[1..].iter().all(|frame| frame.width < 110));
}

#[test]
fn what_cannot_be_exported_is_refused_and_leaves_the_old_file() {
    let folder = folder();
    for name in ["game.pgn", "game.png", "old.mp4"] {
        fs::write(folder.join(name), "1. e4 e5 *").unwrap();
    }
    for (args, cause) in [
        ("--size 0x100 --out x.png", "from 1 to 4096"),
        ("--size 100x5000 --out x.png", "from 1 to 4096"),
        ("--out x.jpg", ".png, .gif or .mp4"),
        ("game.pgn --ply 3 --out x.png", "0 to 2"),
        ("game.pgn --ply 2..1 --out x.gif", "backwards"),
        ("game.pgn --number 2 --out x.png", "game.pgn"),
        ("game.png --out game.png", "overwrite the input"),
        ("--out missing/x.png", "missing/x.png"),
        ("--out old.mp4", "ffmpeg, which is not installed"),
    ] {
        let output = export(&folder, &args.split(' ').collect::<Vec<_>>(), Some(""));
        let message = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.code() == Some(1) && message.contains(cause), "{args}: {message}");
    }
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 3);
    assert_eq!(fs::read_to_string(folder.join("old.mp4")).unwrap(), "1. e4 e5 *");
}

/// What `ffprobe` or `ffmpeg` prints.
fn run(program: &str, folder: &Path, args: &str) -> Vec<u8> {
    let output = Command::new(program).args(args.split(' ')).current_dir(folder).output();
    output.expect("this test needs ffmpeg, which scripts/test installs").stdout
}

#[test]
fn an_mp4_plays_with_its_duration_and_the_colours_of_the_picture() {
    let folder = folder();
    for out in ["game.mp4", "game.gif"] {
        let output = export(&folder, &["--moves", "e4", "--size", "160x120", "--out", out], None);
        assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    }
    let facts = run("ffprobe", &folder, "-v error -show_streams game.mp4");
    let facts = String::from_utf8(facts).unwrap();
    for fact in [
        "codec_name=h264",
        "pix_fmt=yuv420p",
        "color_space=bt709",
        "color_range=tv",
        "codec_name=aac",
        "width=160",
    ] {
        assert!(facts.contains(fact), "{facts}");
    }
    // The header comes first, and holds the time scale and the duration.
    let bytes = fs::read(folder.join("game.mp4")).unwrap();
    let header = bytes[..100].windows(4).position(|name| name == b"mvhd").unwrap();
    let number = |at: usize| u32::from_be_bytes(bytes[header + at..][..4].try_into().unwrap());
    assert!((6.4..8.0).contains(&(f64::from(number(20)) / f64::from(number(16)))));

    // The title card is silent, and the Pawn is heard as it lands.
    let sound = run("ffmpeg", &folder, "-v error -i game.mp4 -ar 8000 -f s8 -");
    let first = sound.iter().position(|&sample| (sample as i8).unsigned_abs() > 8).unwrap();
    assert!((2.5..3.2).contains(&(first as f32 / 8_000.0)), "{first}");

    let mean = |file: &str| {
        let pixels = run(
            "ffmpeg",
            &folder,
            &format!("-v error -i {file} -frames:v 1 -pix_fmt rgb24 -f rawvideo -"),
        );
        [0, 1, 2].map(|channel| {
            pixels.iter().skip(channel).step_by(3).map(|&it| f32::from(it)).sum::<f32>() / 19_200.0
        })
    };
    let (film, picture) = (mean("game.mp4"), mean("game.gif"));
    assert!(film.iter().zip(picture).all(|(a, b)| (a - b).abs() < 3.0), "{film:?} {picture:?}");
}

#[test]
fn a_film_drawn_by_its_changes_ends_on_the_picture_that_is_drawn_whole() {
    let folder = folder();
    for (game, moves, flags) in [
        ("chess", "e4 d5 exd5 Qxd5", &["--bare"][..]),
        ("troll", "e4 d5 exd5 a6", &["--bare", "--flip"]),
        ("chess", "f3 e5 g4 Qh4", &[]),
    ] {
        let [film, whole] = ["2..4", "4..4"].map(|plies| {
            let args = ["--game", game, "--moves", moves, "--size", "320x240", "--ply", plies];
            let output = export(&folder, &[&args, flags, &["--out", "x.gif"]].concat(), None);
            assert!(output.status.success(), "{output:?}");
            let frames = run("ffmpeg", &folder, "-v error -i x.gif -pix_fmt gray -f rawvideo -");
            frames[frames.len() - 320 * 240..].to_vec()
        });
        let stale = film.iter().zip(whole).filter(|(a, b)| a.abs_diff(*b) > 40).count();
        // Another viewport rounds differently, so a sample on an edge may fall on its other side.
        assert!(stale < 5, "{moves}: {stale}");
    }
}

#[cfg(unix)]
#[test]
fn an_export_goes_through_a_link_and_a_failed_one_leaves_nothing() {
    let folder = folder();
    std::os::unix::fs::symlink("real.png", folder.join("link.png")).unwrap();
    assert!(export(&folder, &["--size", "201x160", "--out", "link.png"], None).status.success());
    assert!(
        folder.join("link.png").is_symlink()
            && fs::read(folder.join("real.png")).unwrap().starts_with(b"\x89PNG")
    );

    let mut no_adapter = Command::new(env!("CARGO_BIN_EXE_stackmate"));
    no_adapter.args(["export", "--out", "x.mp4"]).current_dir(&folder).env("TMPDIR", &folder);
    no_adapter.envs([
        ("WGPU_BACKEND", "vulkan"),
        ("VK_ICD_FILENAMES", "none"),
        ("VK_DRIVER_FILES", "none"),
    ]);
    assert_eq!(no_adapter.output().unwrap().status.code(), Some(1));
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
}

#[test]
fn both_sides_stand_off_their_squares_in_the_picture() {
    let folder = folder();
    let luminances = |name: &str, ranks: &str| -> Vec<f32> {
        let (position, out) = (format!("7k/{ranks}/K7 w"), format!("{name}.png"));
        let output =
            export(&folder, &["--position", &position, "--size", "640x360", "--out", &out], None);
        assert!(output.status.success(), "{output:?}");
        let pixels =
            run("ffmpeg", &folder, &format!("-v error -i {out} -pix_fmt rgb24 -f rawvideo -"));
        let linear = |it: &[u8]| bevy::color::Color::srgb_u8(it[0], it[1], it[2]).to_linear();
        pixels.chunks(3).map(|it| bevy::color::Luminance::luminance(&linear(it))).collect()
    };
    let pieces = "1RB5/8/3PP3/8/8/5NB1";
    let (white, black) = (luminances("white", pieces), luminances("black", &pieces.to_lowercase()));
    let board = luminances("board", "8/8/8/8/8/8");
    // The figures are where the two pictures differ, and the bare board has two shades there.
    let covered: Vec<usize> = (0..board.len()).filter(|&i| white[i] - black[i] > 0.15).collect();
    let mean = |picture: &[f32], keeps: &dyn Fn(f32) -> bool| {
        let kept: Vec<f32> = covered.iter().map(|&i| picture[i]).filter(|&it| keeps(it)).collect();
        0.05 + kept.iter().sum::<f32>() / kept.len() as f32
    };
    let light = mean(&white, &|_| true) / mean(&board, &|it| it > 0.22);
    let dark = mean(&board, &|it| it <= 0.22) / mean(&black, &|_| true);
    println!("White on light {light:.2}, Black on dark {dark:.2}");
    assert!(light >= 1.5 && dark >= 2.0, "{light} {dark}");
}
