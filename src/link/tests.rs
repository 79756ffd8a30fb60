use super::*;
use crate::level::Level;
use crate::record::{Format, Player, samples, write};
use crate::rules::Color;
use crate::session::Session;

fn shared(link: &str) -> Record {
    match Link::read(link) {
        Ok(Some(Link::Shared(record))) => record,
        other => panic!("{other:?}"),
    }
}

fn started(query: &str) -> Result<Record, String> {
    match Link::read(&format!("https://example.org/play/?{query}"))? {
        Some(Link::New(record)) => Ok(record),
        other => panic!("{other:?}"),
    }
}

#[test]
fn every_example_comes_back_whole_from_its_link() {
    for record in samples() {
        let link = share(Some("https://example.org/play/"), &record).unwrap();
        let (page, fragment) = link.split_once('#').unwrap();
        assert_eq!(page, "https://example.org/play/");
        assert!(fragment.chars().all(|it| it.is_ascii_alphanumeric() || "=.-_".contains(it)));
        assert_eq!(write(&shared(&link), Format::Ron), write(&record, Format::Ron));
    }
}

#[test]
fn a_link_of_version_1_opens() {
    let record = shared(include_str!("../../tests/formats/link-1.txt"));
    let end = record.line_end(Record::ROOT);
    assert_eq!((record.spec().game().id, record.moves_to(end).count()), ("trojan", 2));
    assert_eq!(record.seats[Color::White].name, "Zoë");
}

#[test]
fn a_link_that_mail_has_wrapped_or_punctuated_is_the_same_game() {
    let link = share(None, &samples()[1]).unwrap();
    let untidy = format!("  {}\r\n{}.\n", &link[..70], &link[70..]);
    assert!(Link::is_address(&untidy));
    assert_eq!(write(&shared(&untidy), Format::Ron), write(&shared(&link), Format::Ron));
}

#[test]
fn a_game_in_play_leaves_its_devices_clocks_and_rating_behind() {
    let mut record = started("clock=5+3&black=4").unwrap();
    record.seats[Color::White].device = Some("My pad".to_owned());
    Session::rate(&mut record);
    let record = shared(&share(None, &record).unwrap());
    assert_eq!(record.seats[Color::White], Seat::default());
    assert_eq!(record.seats[Color::Black].player, Player::Level(Level::whole(4)));
    assert_eq!(Session::new(record, Default::default()).is_rated(), None);
}

#[test]
fn a_link_that_is_cut_or_altered_anywhere_is_refused_and_never_another_game() {
    let link = share(None, &started("game=troll").unwrap()).unwrap();
    let whole = write(&shared(&link), Format::Ron);
    for at in link.find('.').unwrap()..link.len() {
        assert_eq!(Link::read(&link[..at]).unwrap_err(), DAMAGED);
        let altered = format!("{}A{}", &link[..at], &link[at + 1..]);
        if Link::read(&altered).is_ok() {
            assert_eq!(write(&shared(&altered), Format::Ron), whole);
        }
    }
}

#[test]
fn what_is_too_long_too_large_or_too_new_is_refused_by_name() {
    let refusal = |data: &str| Link::read(&format!("stackmate:#game={data}")).unwrap_err();
    assert!(refusal(&"A".repeat(LONGEST)).contains("too long"));
    let bomb = BASE64.encode(compress_to_vec_zlib(&vec![b' '; 4 << 20], 9));
    assert!(refusal(&format!("1.{bomb}")).contains("too much"));
    assert!(refusal("2.AAAA").contains("newer"));
    let mut record = started("game=chess").unwrap();
    record.title = "a".repeat(MAX_BYTES);
    assert!(share(None, &record).unwrap_err().contains("too long"));
}

#[test]
fn a_query_starts_a_game_as_the_command_does() {
    let record = started("utm_source=x&game=troll&black=3&clock=5+3").unwrap();
    assert_eq!(record.spec().game().id, "troll");
    assert_eq!(
        record.seats.0.each_ref().map(|it| it.player),
        [Player::Human, Player::Level(Level::whole(3))]
    );
    assert_eq!(record.seats[Color::Black].control.unwrap().to_string(), "5+3");
    let record = started("position=4k3/8/8/8/8/8/8/R3K3+b%20-+-+0+1").unwrap();
    assert_eq!(record.position(Record::ROOT).turn(), Color::Black);
    assert!(started("black=11").unwrap_err().contains("a level from 1 to 10"));
    assert!(Link::read("https://example.org/?utm_source=x#top").unwrap().is_none());
}
