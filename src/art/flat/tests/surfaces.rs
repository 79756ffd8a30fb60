use crate::art::flat::{FRAME, Picture, board, emblem, grain, icon, table, themes};

/// Texels to a square.
const SQUARE: u32 = 50;
const MARGIN: u32 = (FRAME * SQUARE as f32 + 0.5) as u32;
const SIZE: u32 = 8 * SQUARE + 2 * MARGIN;

/// The red of each texel in a square patch.
fn patch(picture: &Picture, left: u32, top: u32, side: u32) -> Vec<u8> {
    (0..side * side).map(|i| picture.texel(left + i % side, top + i / side)[0]).collect()
}

/// How much `picture` changes from one column to another, or from one row to another.
fn change(picture: &Picture, from: u32, to: u32, columns: bool) -> u32 {
    let red = |line, i| if columns { picture.texel(line, i)[0] } else { picture.texel(i, line)[0] };
    (0..picture.width).map(|i| u32::from(red(from, i).abs_diff(red(to, i)))).sum()
}

#[test]
fn a1_is_dark_and_no_two_squares_are_the_same() {
    let theme = &themes()[0];
    let picture = board(theme, SIZE);
    let middle = theme.light_square.grain.0.midpoint(theme.dark_square.base.0);
    let mut seen = std::collections::HashSet::new();
    for (file, rank) in (0..64).map(|square| (square % 8, square / 8)) {
        let corner = |squares| MARGIN + squares * SQUARE + 1;
        let reds = patch(&picture, corner(file), corner(7 - rank), SQUARE - 2);
        let dark = (file + rank) % 2 == 0;
        assert!(reds.iter().all(|&red| (red < middle) == dark), "file {file}, rank {rank}");
        assert!(seen.insert(reds));
    }
}

#[test]
fn each_coordinate_has_a_cell_of_its_own() {
    let picture = crate::art::flat::coordinates(&themes()[0]);
    let cell = |n: u32| -> Vec<u8> {
        (0..64 * 64).map(|i| picture.texel(n % 4 * 64 + i % 64, n / 4 * 64 + i / 64)[3]).collect()
    };
    let cells: std::collections::HashSet<Vec<u8>> = (0..16).map(cell).collect();
    assert!(cells.len() == 16 && cells.iter().all(|cell| cell.contains(&255)));
}

#[test]
fn grain_and_table_tile_without_a_seam() {
    for picture in [grain(200), table(&themes()[0], 200)] {
        for columns in [true, false] {
            let greatest = (0..199).map(|i| change(&picture, i, i + 1, columns)).max().unwrap();
            assert!(change(&picture, 199, 0, columns) <= greatest);
        }
    }
}

#[test]
fn grain_runs_along_y() {
    let picture = grain(256);
    let total = |columns| (0..255).map(|i| change(&picture, i, i + 1, columns)).sum::<u32>();
    assert!(total(true) > 3 * total(false));
}

#[test]
fn tiny_pictures_have_the_size_asked_for() {
    let theme = &themes()[0];
    for size in 0..70 {
        let king = emblem("king", size, theme.gilt, theme.felt).unwrap();
        for picture in [board(theme, size), table(theme, size), grain(size), icon(size), king] {
            assert_eq!((picture.width, picture.height), (size, size));
            assert_eq!(picture.rgba.len(), (size * size * 4) as usize);
        }
    }
}
