//! Which squares have which marks.

use std::f32::consts::FRAC_PI_2;

use bevy::light::NotShadowCaster;
use bevy::prelude::*;

use super::move_input::MoveInput;
use super::scene::{Decal, Mark, SceneAssets, space};
use crate::app::game::ActiveGame;
use crate::app::input::{Device, LastDevice};
use crate::app::state::{Mode, Navigation, Phase, Settings};
use crate::learn::attacked;
use crate::rules::describe::Place;
use crate::rules::{Bitboard, Color};

pub(super) fn plugin(app: &mut App) {
    let is_stale = resource_changed::<ActiveGame>.or_else(resource_changed::<Settings>);
    app.init_resource::<Markers>()
        .configure_sets(Update, Marking.in_set(Phase::Scene))
        .add_systems(
            Update,
            (of_game.run_if(is_stale), begin).chain().before(Marking).in_set(Phase::Scene),
        )
        .add_systems(Update, lay.after(Marking).in_set(Phase::Scene));
}

pub(super) fn input_plugin(app: &mut App) {
    app.add_systems(
        Update,
        of_input.in_set(Marking).run_if(|game: Res<ActiveGame>| !game.is_hidden()),
    );
}

/// The systems that add to the game's own markers.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Marking;

#[derive(Resource, Default)]
pub struct Markers {
    /// Those of this frame.
    pub shown: Vec<(Place, Mark)>,
    /// Those that last until the game changes.
    of_game: Vec<(Place, Mark)>,
}

#[derive(Component)]
struct Laid(Place, Mark);

fn of_game(mut markers: ResMut<Markers>, game: Res<ActiveGame>, settings: Res<Settings>) {
    markers.of_game.clear();
    if game.mode() == Mode::Show || game.is_hidden() {
        return;
    }
    let mut mark = |squares: Bitboard, mark: Mark| {
        markers.of_game.extend(squares.into_iter().map(|square| (Place::Square(square), mark)));
    };
    for color in Color::ALL.into_iter().filter(|_| settings.threats && game.allows_help()) {
        mark(attacked(game.position(), color), Mark::Attacked);
    }
    mark(game.last_move_squares(), Mark::LastMove);
    mark(game.position().endangered(), Mark::Danger);
}

fn begin(mut markers: ResMut<Markers>) {
    markers.shown = markers.of_game.clone();
}

fn of_input(
    mut markers: ResMut<Markers>,
    input: Res<MoveInput>,
    device: Res<LastDevice>,
    navigation: Res<Navigation>,
    game: Res<ActiveGame>,
) {
    markers.shown.extend(input.chooser.selected().map(|place| (place, Mark::Selection)));
    markers
        .shown
        .extend(input.chooser.destination().map(|square| (Place::Square(square), Mark::Selection)));
    markers.shown.extend(
        input
            .chooser
            .targets()
            .into_iter()
            .map(|(square, intent)| (Place::Square(square), intent.into())),
    );
    markers.shown.extend(
        input
            .refusal
            .iter()
            .flat_map(|refusal| refusal.marks())
            .map(|square| (Place::Square(square), Mark::Obstacle)),
    );
    if let Some(inspection) = &input.inspection {
        markers.shown.push((inspection.place, Mark::Cursor));
        for &(square, intent) in &inspection.targets {
            let mark =
                if Mark::from(intent) == Mark::Capture { Mark::Capture } else { Mark::Foreign };
            markers.shown.push((Place::Square(square), mark));
        }
    }
    let premove = input.premove.squares().map(|square| (Place::Square(square), Mark::Premove));
    markers.shown.extend(premove.chain(input.waiting_cursor().map(|place| (place, Mark::Cursor))));
    let shows_cursor = match device.0 {
        Device::Mouse => input
            .chooser
            .targets()
            .iter()
            .any(|&(square, _)| input.hovered == Some(Place::Square(square))),
        _ => game.has_cursor(&navigation) || input.chooser.selected().is_some(),
    };
    let cursor =
        input.pointed_at(device.0).filter(|place| shows_cursor && !matches!(place, Place::Tray(_)));
    markers.shown.extend(cursor.map(|place| (place, Mark::Cursor)));
}

fn lay(
    mut commands: Commands,
    markers: Res<Markers>,
    laid: Query<(Entity, &Laid)>,
    mut assets: SceneAssets,
) {
    let mut present = Vec::new();
    for (entity, &Laid(place, mark)) in &laid {
        if markers.shown.contains(&(place, mark)) && !assets.style.is_changed() {
            present.push((place, mark));
        } else {
            commands.entity(entity).despawn();
        }
    }
    for &(place, mark) in &markers.shown {
        if !present.contains(&(place, mark)) {
            present.push((place, mark));
            let transform = Transform::from_translation(
                space::centre(place) + Vec3::Y * (0.008 + 0.002 * mark as u8 as f32),
            );
            let flat = transform.with_rotation(Quat::from_rotation_x(-FRAC_PI_2));
            let glimmer = mark.shows_through().then_some(Decal::Glimmer(mark));
            for decal in [Decal::Mark(mark)].into_iter().chain(glimmer) {
                commands.spawn((
                    Laid(place, mark),
                    assets.card(),
                    assets.decal(decal),
                    flat,
                    NotShadowCaster,
                ));
            }
        }
    }
}
