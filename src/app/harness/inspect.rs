//! What a test can see of the app.

use bevy::input::gamepad::GamepadRumbleRequest;
use bevy::prelude::*;
use bevy_egui::egui;

use super::Harness;
use super::driver::Outside;
use crate::app::board::figures::{
    Anchor, Animator, Billboard, Leaving, Look, Model, Piece, in_world,
};
use crate::app::board::move_input::MoveInput;
use crate::app::board::scene::{SceneMaterial, space};
use crate::app::board::{CameraRig, Markers};
use crate::app::game::{ActiveGame, Analysis, GameCommand, Unsaved};
use crate::app::platform::FramePacing;
use crate::app::screens::{Inspector, Prompts, listing};
use crate::app::state::{Mode, Navigation, Notices};
use crate::app::ui::{focus, text};
use crate::rules::describe::{Figure, Layout, Place};
use crate::rules::{Color as Side, Square};

/// A control of the screen on top.
#[derive(Clone, Debug)]
pub struct Control {
    pub label: String,
    /// In the window's pixels.
    pub rect: Rect,
    /// Whether all of it is in sight.
    pub whole: bool,
    pub focused: bool,
    pub adjusts: bool,
}

/// A figure's entity.
#[derive(Clone, Debug)]
pub struct Seen {
    pub entity: Entity,
    /// As in "White Pawn".
    pub name: String,
    /// The name of its parent: a square, "tray", "reserve", the figure that carries it, or "nothing".
    pub parent: String,
    pub position: Vec3,
    /// The lowest figure of its pile.
    pub base: Entity,
    /// From its position to its top.
    pub axis: Vec3,
    pub radius: f32,
}

pub(super) fn in_pixels(ctx: &egui::Context, rect: egui::Rect) -> Rect {
    let rect = rect * ctx.zoom_factor();
    Rect::new(rect.min.x, rect.min.y, rect.max.x, rect.max.y)
}

fn place_name(place: Place) -> String {
    match place {
        Place::Square(square) => square.to_string(),
        Place::Reserve(_) => "reserve".into(),
        Place::Tray(_) => "tray".into(),
    }
}

impl Harness {
    pub fn screen(&self) -> String {
        format!("{:?}", self.get::<Navigation>().top())
    }

    /// Whether the window's title says that it is the player's turn online.
    pub fn calls_the_player(&self) -> bool {
        self.get::<crate::app::platform::Attention>().is_wanted
    }

    /// The ids of the moves that lead to the position on the board.
    pub fn moves_made(&self) -> Vec<String> {
        self.get::<ActiveGame>().moves_made().iter().map(ToString::to_string).collect()
    }

    pub fn spec(&self) -> String {
        self.get::<ActiveGame>().record().spec().to_string()
    }

    pub fn position(&self) -> String {
        self.get::<ActiveGame>().position().to_string()
    }

    pub fn result(&self) -> Option<String> {
        self.get::<ActiveGame>().verdict().map(|verdict| verdict.to_string())
    }

    pub fn caption(&self) -> String {
        self.get::<ActiveGame>().caption().to_owned()
    }

    pub fn notices(&self) -> Vec<String> {
        self.get::<Notices>().iter().map(|notice| notice.text.clone()).collect()
    }

    /// What the bar says, as in "A Select".
    pub fn prompts(&self) -> Vec<String> {
        self.get::<Prompts>()
            .0
            .iter()
            .map(|(input, meaning)| format!("{input} {meaning}"))
            .collect()
    }

    /// White's and Black's seconds.
    pub fn clocks(&self) -> Option<[f32; 2]> {
        let (session, now) = (self.get::<ActiveGame>().session()?, self.get::<FramePacing>().now);
        let left = |color| session.time_left(color, now).unwrap_or_default().as_secs_f32();
        session.is_timed().then(|| Side::ALL.map(left))
    }

    /// The warning that stays while a game is not saved.
    pub fn unsaved(&self) -> Option<String> {
        self.get::<Unsaved>().warning()
    }

    /// The names of the sounds that have been played since the last call.
    pub fn sounds(&mut self) -> Vec<String> {
        let sounds = std::mem::take(&mut self.app.world_mut().resource_mut::<Outside>().sounds);
        sounds.iter().map(|cue| format!("{cue:?}")).collect()
    }

    /// How many figures can be seen.
    pub fn figures_in_sight(&mut self) -> usize {
        let world = self.app.world_mut();
        world
            .query_filtered::<&InheritedVisibility, With<Piece>>()
            .iter(world)
            .filter(|it| it.get())
            .count()
    }

    /// All the text that the last frame drew.
    pub fn text(&mut self) -> String {
        self.get::<Outside>().text.join("\n")
    }

    /// The smallest type of the last frame, in pixels.
    pub fn smallest_type(&mut self) -> f32 {
        self.get::<Outside>().smallest_type * self.context().zoom_factor()
    }

    /// The ghosts on the board, as in "f3 White Horse".
    pub fn ghosts(&self) -> Vec<String> {
        let ghosts = self.get::<Animator>().ghosts.iter();
        ghosts
            .flat_map(|ghost| {
                ghost.figures.iter().map(|figure| format!("{} {figure}", ghost.square))
            })
            .collect()
    }

    /// The names of the figures that lie on their sides.
    pub fn fallen(&mut self) -> Vec<String> {
        let world = self.app.world_mut();
        let mut models = world.query_filtered::<(&Transform, &ChildOf), With<Model>>();
        let lying = models.iter(world).filter(|(transform, _)| transform.up().y < 0.2);
        lying
            .filter_map(|(_, figure)| Some(world.get::<Piece>(figure.parent())?.0.to_string()))
            .collect()
    }

    /// Where the upper edge of each sign that figures show is, in the window's pixels.
    pub fn tops_of_signs(&mut self) -> Vec<Vec2> {
        let world = self.app.world_mut();
        let mut signs =
            world.query_filtered::<(&GlobalTransform, &InheritedVisibility), With<Billboard>>();
        let shown = signs.iter(world).filter(|(_, visibility)| visibility.get());
        let tops: Vec<Vec3> = shown.map(|(at, _)| at.transform_point(Vec3::Y / 2.0)).collect();
        tops.into_iter().map(|top| self.project(top)).collect()
    }

    /// Where the chooser's answers are, in the window's pixels.
    pub fn answers(&mut self) -> Vec<Rect> {
        let ctx = self.context();
        self.get::<Inspector>().buttons.iter().map(|&rect| in_pixels(&ctx, rect)).collect()
    }

    /// White's and Black's half points in a series of rematches.
    pub fn score(&self) -> Option<[u32; 2]> {
        Some(self.get::<ActiveGame>().session()?.score()?.0)
    }

    pub fn selected(&self) -> Option<String> {
        self.get::<MoveInput>().chooser.selected().map(place_name)
    }

    pub fn cursor(&self) -> String {
        place_name(self.get::<MoveInput>().cursor().place)
    }

    pub fn offers(&self) -> Vec<String> {
        self.get::<MoveInput>()
            .chooser
            .offers()
            .iter()
            .map(|offer| offer.name().to_owned())
            .collect()
    }

    /// The places that have a mark, such as `Capture`, in order.
    pub fn marked(&self, mark: &str) -> Vec<String> {
        let marks =
            self.get::<Markers>().shown.iter().filter(|(_, kind)| format!("{kind:?}") == mark);
        let mut places: Vec<String> = marks.map(|&(place, _)| place_name(place)).collect();
        places.sort();
        places
    }

    /// What is listed for the place under the pointer.
    pub fn hovered(&self) -> Vec<String> {
        let figures =
            self.get::<MoveInput>().hovered.map(|place| listing(self.get::<ActiveGame>(), place).1);
        figures.unwrap_or_default().iter().map(ToString::to_string).collect()
    }

    /// The ids of the moves that are drawn as arrows.
    pub fn arrows(&self) -> Vec<String> {
        self.get::<Analysis>().arrows.iter().map(ToString::to_string).collect()
    }

    pub fn refusal(&self) -> Option<String> {
        self.get::<MoveInput>().refusal.as_ref().map(ToString::to_string)
    }

    pub fn is_flipped(&self) -> bool {
        self.get::<CameraRig>().side == Side::Black
    }

    pub fn is_animating(&self) -> bool {
        let world = self.app.world();
        let leaving = world.try_query::<&Leaving>();
        let is_leaving = leaving.is_some_and(|mut query| query.iter(world).next().is_some());
        is_leaving
            || self.get::<Animator>().is_playing()
            || !self.get::<Messages<GameCommand>>().is_empty()
    }

    /// The kinds of effect that ended in the last frame.
    pub fn played(&self) -> Vec<String> {
        self.get::<Outside>().effects.iter().map(|kind| format!("{kind:?}")).collect()
    }

    /// How many rumbles have been asked for since the last call.
    pub fn rumbles(&mut self) -> usize {
        self.app.world_mut().resource_mut::<Messages<GamepadRumbleRequest>>().drain().count()
    }

    pub fn controls(&mut self) -> Vec<Control> {
        let ctx = self.context();
        let (controls, focused) = focus::controls(&ctx);
        let convert = |(i, control): (usize, focus::Control)| Control {
            label: control.label,
            rect: in_pixels(&ctx, control.rect),
            whole: control
                .seen
                .intersect(ctx.content_rect())
                .expand(1.0)
                .contains_rect(control.rect),
            focused: focused == Some(i),
            adjusts: control.adjusts,
        };
        controls.into_iter().enumerate().map(convert).collect()
    }

    /// The last text that has been cut short since this was last called.
    pub fn cut_text(&mut self) -> Option<String> {
        self.context().data_mut(|data| data.remove_temp(egui::Id::new(text::CUT_SHORT)))
    }

    /// The part of the window that the board is fitted to.
    pub fn stage_rect(&mut self) -> Rect {
        let ctx = self.context();
        in_pixels(&ctx, crate::app::ui::frames::free_rect(&ctx))
    }

    /// Where a point of the scene is in the window.
    pub fn project(&mut self, point: Vec3) -> Vec2 {
        let world = self.app.world_mut();
        let (camera, transform) = world
            .query::<(&Camera, &GlobalTransform)>()
            .single(world)
            .expect("there is one camera");
        camera.world_to_viewport(transform, point).expect("the point is in front of the camera")
    }

    /// Where the middle of a square is in the window.
    pub fn middle_of(&mut self, square: &str) -> Vec2 {
        self.project(space::centre(Place::Square(Square::parse(square).expect("it is a square"))))
    }

    pub fn figures(&mut self) -> Vec<Seen> {
        let world = self.app.world_mut();
        let pieces: Vec<Entity> =
            world.query_filtered::<Entity, With<Piece>>().iter(world).collect();
        let name = |entity: Entity| {
            let figure = world.get::<Piece>(entity).map(|piece| piece.0.to_string());
            figure.or(world.get::<Anchor>(entity).map(|anchor| place_name(anchor.0)))
        };
        let below = |&entity: &Entity| {
            Some(world.get::<ChildOf>(entity)?.parent()).filter(|parent| pieces.contains(parent))
        };
        let look = |entity: Entity| world.get::<Look>(entity);
        let radius = |look: &Look| crate::art::solid::shape(look.shape()).map(|shape| shape.radius);
        let seen = |entity: Entity| Seen {
            entity,
            base: std::iter::successors(Some(entity), below).last().unwrap_or(entity),
            axis: in_world(world, entity)
                .compute_affine()
                .transform_vector3(Vec3::Y * look(entity).map_or(0.0, Look::height)),
            radius: in_world(world, entity).scale.x * look(entity).and_then(radius).unwrap_or(0.0),
            name: name(entity).unwrap_or_default(),
            parent: world
                .get::<ChildOf>(entity)
                .and_then(|parent| name(parent.parent()))
                .unwrap_or("nothing".into()),
            position: in_world(world, entity).translation,
        };
        pieces.iter().copied().map(seen).collect()
    }

    /// Panics unless the entities' parents and children are the figures of the position, and the
    /// trays hold what the table says was captured.
    pub fn assert_tree_is_position(&mut self) {
        let world = self.app.world_mut();
        let anchors: Vec<(Entity, Place)> = world
            .query::<(Entity, &Anchor)>()
            .iter(world)
            .map(|(entity, anchor)| (entity, anchor.0))
            .collect();
        let pieces = world.query::<&Piece>().iter(world).count();
        let carried = |entity: Entity| -> Vec<Entity> {
            world
                .get::<Children>(entity)
                .into_iter()
                .flatten()
                .copied()
                .filter(|&child| world.get::<Piece>(child).is_some())
                .collect()
        };
        let mut tree: Layout<Figure> = Layout::default();
        for (anchor, place) in anchors {
            for lowest in carried(anchor) {
                let pile =
                    std::iter::successors(Some(lowest), |&below| carried(below).first().copied());
                tree.push(
                    place,
                    pile.filter_map(|entity| Some(world.get::<Piece>(entity)?.0.clone())).collect(),
                );
            }
        }
        let game = world.resource::<ActiveGame>();
        // Behind a menu, the figures need be no position.
        let is_show = game.mode() == Mode::Show;
        let mut wanted = if is_show { game.layout().clone() } else { game.position().figures() };
        for tray in Side::ALL.map(Place::Tray).into_iter().filter(|_| !is_show) {
            for pile in game.layout().piles(tray) {
                wanted.push(tray, pile.clone());
            }
        }
        assert_eq!(tree, wanted, "in {}", game.position());
        assert_eq!(
            pieces,
            wanted.iter().count(),
            "a figure is outside the tree in {}",
            game.position()
        );
    }

    /// The counts of entities, meshes, materials and images, but for those of panels.
    pub fn census(&mut self) -> [usize; 4] {
        let panels = self.get::<bevy_egui::EguiManagedTextures>().len();
        let world = self.app.world_mut();
        let entities = world.query::<Entity>().iter(world).count();
        [
            entities,
            self.get::<Assets<Mesh>>().len(),
            self.get::<Assets<SceneMaterial>>().len(),
            self.get::<Assets<Image>>().len() - panels,
        ]
    }
}
