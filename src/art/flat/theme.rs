//! The colours of the set, the board, its marks and the panels, from `assets/themes/`.

use std::sync::LazyLock;

use serde::Deserialize;

use super::Rgb;

/// A timber: its ground colour and the colour of its strongest grain.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub struct Wood {
    pub base: Rgb,
    pub grain: Rgb,
}

/// Every colour that the game shows.
#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Theme {
    /// The name kept in the settings.
    pub id: String,
    /// The name shown to the player.
    pub name: String,
    pub white: Wood,
    pub black: Wood,
    /// For mounts that belong to neither side.
    pub neutral: Wood,
    /// Under the pieces.
    pub felt: Rgb,
    /// Metal trim.
    pub gilt: Rgb,
    pub light_square: Wood,
    pub dark_square: Wood,
    pub frame: Wood,
    pub table: Wood,
    /// The coordinates and the inlay on the frame.
    pub lettering: Rgb,
    pub marks: Marks,
    pub panel: Panel,
}

/// The marks laid on squares. Each also has a shape of its own among the emblems.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub struct Marks {
    pub selection: Rgb,
    pub step: Rgb,
    pub capture: Rgb,
    pub join: Rgb,
    pub last_move: Rgb,
    pub danger: Rgb,
    /// Where an enemy piece could go.
    pub foreign: Rgb,
    pub cursor: Rgb,
}

/// Menus and side panels.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub struct Panel {
    pub background: Rgb,
    /// Buttons and cards.
    pub raised: Rgb,
    pub hovered: Rgb,
    pub line: Rgb,
    pub text: Rgb,
    pub faint_text: Rgb,
    pub accent: Rgb,
    /// Text on a ground of `accent`.
    pub on_accent: Rgb,
    pub warning: Rgb,
    /// The ground of a clock that is low, under `text`.
    pub alarm: Rgb,
}

/// Every theme, the default first.
pub fn themes() -> &'static [Theme] {
    static THEMES: LazyLock<[Theme; 2]> = LazyLock::new(|| {
        [
            include_str!("../../../assets/themes/wood.ron"),
            include_str!("../../../assets/themes/high-contrast.ron"),
        ]
        .map(|text| ron::from_str(text).expect("the built-in themes are valid"))
    });
    &*THEMES
}
