//! Names, results, ratings and each player's progress.

use GamepadButton::*;

use super::*;

fn with_progress(text: &str) -> (PathBuf, Harness) {
    let folder = folder();
    fs::create_dir(folder.join("config")).unwrap();
    fs::write(folder.join("config/progress.ron"), text).unwrap();
    let app = still(&folder);
    assert!(app.notices().is_empty(), "{:?}", app.notices());
    (folder, app)
}

#[test]
fn progress_of_format_1_becomes_the_first_players_alone() {
    let (folder, mut app) = with_progress(include_str!("../../formats/progress-1.ron"));
    assert!(!labels(&mut app).contains(&"Take a lesson".into()));
    let pad = app.connect("Pad", None, None);
    choose(&mut app, pad, &["Learn", "Chess"]);
    assert_eq!(labels(&mut app)[0], "Go on");
    choose(&mut app, pad, &["Back", "Player", "Chess"]);
    assert_eq!(labels(&mut app)[0], "Begin");
    let stored = fs::read_to_string(folder.join("config/progress.ron")).unwrap();
    assert!(stored.contains("version: 2") && stored.matches("chess-rook").count() == 1);
}

#[test]
fn progress_of_format_2_opens_whole() {
    let sample = include_str!("../../formats/progress-2.ron");
    let (folder, mut app) = with_progress(sample);
    for label in ["Players", "Player", "Player"] {
        click(&mut app, label);
    }
    assert!(app.text().contains("962") && app.text().contains("1–0–0"), "{}", app.text());
    assert_eq!(fs::read_to_string(folder.join("config/progress.ron")).unwrap(), sample.trim_end());
}

#[test]
fn a_name_is_entered_by_pad_and_follows_its_player_through_a_series_into_the_library() {
    let mut app = still(&folder());
    let pad = app.connect("Pad", None, None);
    choose(
        &mut app,
        pad,
        &["Players", "Rename", "A", "D", "A", "Done", "Back", "New game", "Chess", "Start"],
    );
    make_all(&mut app, "f3 e5 g4 Qh4");
    assert!(["Player 2 wins", "962 (+162)", "638 (-162)"].iter().all(|it| app.text().contains(it)));
    tap(&mut app, pad, South);
    assert_eq!(app.notices(), ["Player 2 has White, and Ada has Black."]);
    assert_eq!(app.score(), Some([2, 0]));
    tap(&mut app, pad, Start);
    choose(&mut app, pad, &["Main menu", "Library"]);
    assert!(labels(&mut app).contains(&"Ada – Player 2".into()));
}

#[test]
fn a_game_with_a_hint_or_a_takeback_is_counted_but_not_rated() {
    for help in ["Hint", "Undo"] {
        let mut app = still(&folder());
        for label in ["New game", "Chess", "Start"] {
            click(&mut app, label);
        }
        make_all(&mut app, "f3 e5");
        for label in [help, "Menu", "Resign", "Yes", "Menu", "Main menu", "Players"] {
            click(&mut app, label);
        }
        let text = app.text();
        assert!(text.matches("800").count() == 7 && text.matches("0–0–0").count() == 6, "{text}");
    }
}

#[test]
fn a_loss_to_the_computer_suggests_a_lower_level() {
    let mut app = still(&folder());
    click(&mut app, "New game");
    click(&mut app, "Who plays");
    step_to_level(&mut app, 3);
    click(&mut app, "Start");
    make_all(&mut app, "e4");
    for label in ["Menu", "Resign", "Yes", "Next, try level 2"] {
        click(&mut app, label);
    }
    assert!(app.result().is_none() && app.text().contains("Level 2") && app.is_flipped());
}

#[test]
fn match_me_follows_the_rating_until_a_level_is_chosen() {
    let mut app = still(&folder());
    let pad = app.connect("Pad", None, None);
    choose(&mut app, pad, &["New game", "Chess", "Who plays", "Match me"]);
    let (level, rating) = level_shown(&mut app);
    assert!(rating.abs_diff(800) < 80, "{rating}");
    click(&mut app, "Start");
    assert!(app.text().contains(&format!("Level {level}")), "{}", app.text());
    make_all(&mut app, "e4");
    for label in ["Menu", "Resign", "Yes", "Menu", "Main menu", "New game"] {
        click(&mut app, label);
    }
    let lower = level_shown(&mut app);
    assert!(lower.0 < level && lower.1.abs_diff(670) < 100, "{lower:?}");
    click(&mut app, "Level");
    let chosen = level_shown(&mut app);
    click(&mut app, "Match me");
    assert!(chosen.0 > lower.0 && level_shown(&mut app) == lower);
}
