//! Contrast, and colour as people without one kind of cone see it.

use glam::Vec3;

use crate::art::flat::{Rgb, Wood, themes};

/// Rows of matrices on linear RGB, from Machado, Oliveira and Fernandes (2009) at full severity.
const VISIONS: [(&str, [[f32; 3]; 3]); 4] = [
    ("full colour vision", [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]]),
    (
        "protanopia",
        [[0.1523, 1.0526, -0.2049], [0.1145, 0.7863, 0.0992], [-0.0039, -0.0481, 1.052]],
    ),
    (
        "deuteranopia",
        [[0.3673, 0.8606, -0.228], [0.2801, 0.6725, 0.0474], [-0.0118, 0.0429, 0.9689]],
    ),
    (
        "tritanopia",
        [[1.2555, -0.0767, -0.1788], [-0.0784, 0.9308, 0.1476], [0.0047, 0.6914, 0.3039]],
    ),
];

/// Linear RGB to XYZ, scaled so that white is 1 in each.
const XYZ: [[f32; 3]; 3] =
    [[0.4339, 0.3762, 0.1899], [0.2126, 0.7152, 0.0722], [0.0177, 0.1095, 0.8728]];

fn apply(rows: [[f32; 3]; 3], colour: Vec3) -> Vec3 {
    Vec3::from(rows.map(|row| colour.dot(row.into())))
}

fn linear(Rgb(r, g, b): Rgb) -> Vec3 {
    Vec3::from([r, g, b].map(|c| f32::from(c) / 255.0))
        .map(|c| if c <= 0.04045 { c / 12.92 } else { ((c + 0.055) / 1.055).powf(2.4) })
}

fn lab(colour: Rgb, vision: [[f32; 3]; 3]) -> Vec3 {
    let seen = apply(XYZ, apply(vision, linear(colour)).clamp(Vec3::ZERO, Vec3::ONE))
        .map(|t| if t > 0.008856 { t.cbrt() } else { 7.787 * t + 16.0 / 116.0 });
    Vec3::new(116.0 * seen.y - 16.0, 500.0 * (seen.x - seen.y), 200.0 * (seen.y - seen.z))
}

/// The contrast ratio of the WCAG.
fn contrast(a: Rgb, b: Rgb) -> f32 {
    let [a, b] = [a, b].map(|colour| apply(XYZ, linear(colour)).y + 0.05);
    a.max(b) / a.min(b)
}

/// A wood's colour from a distance.
fn overall(wood: Wood) -> Rgb {
    wood.base.mix(wood.grain, 0.3)
}

/// Every pair is at least `least` apart in CIELAB, where about 2 is just noticeable.
fn assert_told_apart(colours: &[Rgb], least: f32) {
    for (name, vision) in VISIONS {
        for (i, &a) in colours.iter().enumerate() {
            for &b in &colours[..i] {
                let apart = lab(a, vision).distance(lab(b, vision));
                assert!(apart >= least, "{a:?} and {b:?} are {apart} apart with {name}");
            }
        }
    }
}

#[test]
fn wood_is_the_default_theme() {
    let ids: Vec<&str> = themes().iter().map(|theme| theme.id.as_str()).collect();
    assert_eq!(ids, ["wood", "high-contrast"]);
}

#[test]
fn marks_differ_from_each_other_and_from_both_squares() {
    for theme in themes() {
        let m = theme.marks;
        let (light, dark) = (overall(theme.light_square), overall(theme.dark_square));
        assert_told_apart(
            &[
                m.selection,
                m.step,
                m.capture,
                m.join,
                m.last_move,
                m.danger,
                m.foreign,
                m.cursor,
                light,
                dark,
            ],
            20.0,
        );
    }
}

#[test]
fn both_sides_read_on_both_squares() {
    for (theme, least) in themes().iter().zip([1.6, 2.2]) {
        let squares = [theme.light_square, theme.dark_square].map(overall);
        for piece in [theme.white, theme.black].map(overall) {
            for square in squares {
                assert!(contrast(piece, square) >= least, "{piece:?} on {square:?}");
            }
        }
        assert!(contrast(squares[0], squares[1]) >= 2.5, "{}", theme.id);
        assert_told_apart(&[theme.white, theme.black, theme.neutral].map(overall), 35.0);
    }
}

#[test]
fn text_has_enough_contrast() {
    for theme in themes() {
        let p = theme.panel;
        let mut pairs =
            vec![(p.on_accent, p.accent, 7.0), (theme.lettering, theme.frame.base, 7.0)];
        pairs.push((p.text, p.alarm, 4.5));
        for ground in [p.background, p.raised, p.hovered] {
            pairs.push((p.text, ground, 7.0));
            pairs.extend([p.faint_text, p.accent, p.warning].map(|ink| (ink, ground, 4.5)));
        }
        for (ink, ground, least) in pairs {
            assert!(contrast(ink, ground) >= least, "{ink:?} on {ground:?}");
        }
    }
}
