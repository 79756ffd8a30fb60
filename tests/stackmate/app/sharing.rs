//! Links and backups: games that go to another machine.

use super::*;

fn click_all(app: &mut Harness, labels: &[&str]) {
    for label in labels {
        click(app, label);
    }
}

fn opening(folder: &Path, link: &str) -> Harness {
    let mut app = still(folder);
    *app.clipboard() = link.to_owned();
    click_all(&mut app, &["Library", "Paste"]);
    app
}

#[test]
fn two_people_play_a_game_by_sending_links_and_the_last_shows_its_film() {
    let folder = folder();
    let mut app = still(&folder.join("0"));
    app.play("trojanisch", None);
    for (turn, mv) in ["f3", "e5", "g4"].into_iter().enumerate() {
        make_all(&mut app, mv);
        let position = app.position();
        click_all(&mut app, &["Menu", "Share", "Copy the link"]);
        app = opening(&folder.join((turn + 1).to_string()), &app.clipboard().clone());
        assert_eq!((app.position(), app.screen()), (position, "Board".into()));
        assert_eq!(app.is_flipped(), turn % 2 == 0);
    }
    make_all(&mut app, "Qh4");
    click_all(&mut app, &["Menu", "Share", "Copy the link"]);
    assert_eq!(opening(&folder.join("last"), &app.clipboard().clone()).screen(), "Viewer");
}

#[test]
fn a_position_is_shared_without_its_moves() {
    let mut app = at("troll", None);
    make_all(&mut app, "e4 e5");
    click_all(&mut app, &["Menu", "Share", "This position", "Copy the link"]);
    let other = opening(&folder(), &app.clipboard().clone());
    assert_eq!((other.position(), other.moves_made()), (app.position(), vec![]));
}

#[test]
fn a_bad_link_gets_a_message_and_opens_nothing() {
    for (link, words) in [
        ("https://example.org/#game=1.eNoLyU8", "damaged"),
        ("https://example.org/#join=short", "damaged"),
        ("https://example.org/?game=draughts", "starts no game"),
        ("https://example.org/", "holds no game"),
    ] {
        let app = opening(&folder(), link);
        assert!(app.notices().concat().contains(words) && app.screen() == "Library", "{link}");
    }
}

#[test]
fn a_backup_takes_games_players_and_settings_to_another_machine_and_twice_adds_nothing() {
    let (folder, progress) = (folder(), include_str!("../../formats/progress-2.ron"));
    let [old, new] = ["old", "new"].map(|name| folder.join(name));
    for (folder, progress) in [(&old, progress.to_owned()), (&new, progress.replace("Ада", "Bea"))]
    {
        fs::create_dir_all(folder.join("config")).unwrap();
        fs::write(folder.join("config/progress.ron"), progress).unwrap();
    }
    let mut app = still(&old);
    app.play("horseman", None);
    make_all(&mut app, "e4");
    click_all(&mut app, &["Menu", "Settings", "Theme", "Backup", "Save a backup"]);
    let mut files = fs::read_dir(&old).unwrap().map(|entry| entry.unwrap().path());
    let backup = files.find(|path| path.is_file()).unwrap();

    let mut app = still(&new);
    app.play("chess", None);
    make_all(&mut app, "d4");
    for added in ["1 game was", "0 games were"] {
        app.drop_file(&backup);
        app.settle();
        assert!(app.notices().last().unwrap().contains(added), "{:?}", app.notices());
        assert!(saved(&new).len() == 2 && saved(&new).contains(&saved(&old)[0]));
        let read = |folder: &Path, name: &str| {
            fs::read_to_string(folder.join("config").join(name)).unwrap()
        };
        assert_eq!(read(&new, "settings.ron"), read(&old, "settings.ron"));
        let players = read(&new, "progress.ron");
        assert_eq!(["Ада", "Bea"].map(|name| players.matches(name).count()), [1, 1]);
    }
}
