use crate::art::flat::decal::{self, Livery};
use crate::art::flat::{Rgb, themes};

fn is_bright([red, green, _, alpha]: [u8; 4]) -> bool {
    alpha == 255 && red > 150 && green > 120
}

#[test]
fn a_medallion_is_a_disc_of_its_owners_colour_with_the_emblem_in_the_other() {
    for (livery, is_white) in [(Livery::White, true), (Livery::Black, false)] {
        let picture = decal::medallion("rook", livery, &themes()[0]);
        assert_eq!(picture.texel(4, 4)[3], 0);
        assert_eq!(is_bright(picture.texel(14, 64)), is_white);
        assert_eq!(is_bright(picture.texel(64, 64)), !is_white);
    }
}

#[test]
fn every_number_has_a_picture_of_its_own() {
    let theme = &themes()[0];
    let counts = (2..=32).map(|count| decal::count(count, theme));
    let wounds = (2..=7).flat_map(|full| (1..full).map(move |now| decal::wound(now, full, theme)));
    let pictures: Vec<_> =
        counts.chain(wounds).chain((1..=3).map(|turns| decal::wait(turns, theme))).collect();
    for (i, picture) in pictures.iter().enumerate() {
        assert!(!pictures[..i].contains(picture), "picture {i}");
    }
}

#[test]
fn a_mark_has_its_colour_and_a_shadow_fades_outward() {
    assert_eq!(decal::mark("mark-step", Rgb(1, 200, 3)).texel(64, 64)[..3], [1, 200, 3]);
    let shadow = decal::shadow();
    let [rim, between, centre] = [0, 20, 64].map(|x| shadow.texel(x, 64)[3]);
    assert!(rim < 5 && rim < between && between < centre);
}
