//! Clicks and drags on the board, through Bevy's mesh picking.

use bevy::ecs::system::SystemParam;
use bevy::picking::hover::HoverMap;
use bevy::picking::pointer::PointerId;
use bevy::prelude::*;
use bevy::window::WindowEvent;

use super::MoveInput;
use super::chooser::Form;
use super::cursor::home;
use super::premove::waiting_side;
use super::selection::Grab;
use crate::app::board::figures::{Animator, READABLE};
use crate::app::board::scene::{Board, space};
use crate::app::game::{ActiveGame, Seats};
use crate::app::input::{Device, Gestures, Mouse};
use crate::app::state::{Navigation, Screen};
use crate::rules::describe::{Place, Spot};

/// How far the pointer moves, in pixels, before a press becomes a drag.
const DRAG: f32 = 8.0;

/// What the pointer is over.
#[derive(SystemParam)]
pub(super) struct Under<'w, 's> {
    hits: Res<'w, HoverMap>,
    animator: Res<'w, Animator>,
    mouse: Res<'w, Mouse>,
    parents: Query<'w, 's, &'static ChildOf>,
    boards: Query<'w, 's, (), With<Board>>,
    camera: Single<'w, 's, (&'static Camera, &'static GlobalTransform)>,
}

impl Under<'_, '_> {
    /// A figure means the place that the game gives it, wherever its motion has got to.
    fn place(&self) -> Option<(Place, Option<Spot>)> {
        let hits = self.hits.get(&PointerId::Mouse).filter(|_| !self.mouse.over_panel)?;
        let (&entity, hit) = hits.iter().min_by(|a, b| a.1.depth.total_cmp(&b.1.depth))?;
        if self.boards.contains(entity) {
            return Some((Place::Square(space::square_at(hit.position?)?), None));
        }
        let spot = self
            .parents
            .iter_ancestors(entity)
            .find_map(|figure| self.animator.final_spot(figure))?;
        Some((spot.place, Some(spot)))
    }

    /// Where the pointer's ray meets the plane of the board.
    fn ground(&self) -> Option<Vec3> {
        let (camera, transform) = *self.camera;
        let ray = camera.viewport_to_world(transform, self.mouse.position?).ok()?;
        Some(ray.get_point(ray.intersect_plane(Vec3::ZERO, InfinitePlane3d::new(Vec3::Y))?))
    }
}

pub(super) fn hover(mut input: ResMut<MoveInput>, under: Under, navigation: Res<Navigation>) {
    if input.lifted.is_some() {
        input.drag_to(under.ground());
    }
    let is_pointed_at = navigation.at_board()
        || navigation.has(Screen::Editor)
        || navigation.top() == Screen::Drawing;
    input.hovered = match input.dragged_to {
        _ if !is_pointed_at => None,
        Some(_) => under.ground().and_then(space::square_at).map(Place::Square),
        None => under.place().map(|(place, _)| place),
    };
}

pub(super) fn act(
    mut input: ResMut<MoveInput>,
    under: Under,
    (mut events, gestures): (MessageReader<WindowEvent>, Res<Gestures>),
    (game, seats, navigation): (Res<ActiveGame>, Res<Seats>, Res<Navigation>),
) {
    let (input, mouse) = (&mut *input, &under.mouse);
    let is_lost =
        |event: &&WindowEvent| matches!(event, WindowEvent::WindowFocused(now) if !now.focused);
    if events.read().filter(is_lost).count() > 0
        || gestures.cancelled
        || !navigation.at_board() && input.is_dragging() && input.lifted.is_none()
    {
        input.cancel();
    }
    if !navigation.at_board() {
        return;
    }
    if let Some((place, _)) = under.place().filter(|_| gestures.long_pressed) {
        input.cancel();
        input.inspect(place, &game);
    }
    if let Some(side) = waiting_side(Device::Mouse, &game, &seats) {
        match input.hovered.and_then(Place::square) {
            _ if mouse.right_clicked => input.premove = default(),
            Some(square) if mouse.pressed => {
                input.premove.touch(square, (side, Device::Mouse), &game)
            }
            Some(square) if mouse.released => input.premove.drop_on(square),
            _ => {}
        }
        return;
    }
    let on_move = seats.may_move(Device::Mouse, &game);
    if mouse.pressed && !mouse.over_panel {
        match under.place() {
            Some((place, figure)) if on_move => input.press(place, figure, mouse.position, &game),
            Some((place, _)) => input.inspect(place, &game),
            None if on_move => input.cancel(),
            None => {}
        }
    }
    if let Some((grab, position)) = input.grab.as_ref().zip(mouse.position)
        && (input.dragged_to.is_some() || grab.at.distance(position) > DRAG)
    {
        input.drag_to(under.ground());
    }
    if mouse.released {
        input.release(&game);
    }
    if mouse.right_clicked && on_move && (input.is_dragging() || !input.chooser.step_back()) {
        input.cancel();
    }
    if mouse.pressed || mouse.released || mouse.right_clicked {
        input.cursors[input.turn].settle(&input.chooser);
    }
}

impl MoveInput {
    fn drag_to(&mut self, point: Option<Vec3>) {
        let reach = Vec3::splat(space::REACH);
        self.dragged_to = point.map(|point| point.clamp(-reach, reach)).or(self.dragged_to);
    }

    fn is_target(&self, place: Place) -> bool {
        self.chooser.targets().iter().any(|&(square, _)| Place::Square(square) == place)
    }

    fn press(&mut self, place: Place, figure: Option<Spot>, at: Option<Vec2>, game: &ActiveGame) {
        let (at, before) =
            (at.unwrap_or_default(), self.chooser.selected().filter(|_| self.chooser.given() == 1));
        self.refusal = None;

        if let Some(square) = place.square().filter(|_| self.is_target(place)) {
            self.chosen = self.chooser.pick_square(square, false).map(|mv| (mv, Device::Mouse));
        } else if self.chooser.given() > 1 && home(&self.chooser) == Some(place) {
            // A second click on the destination leaves the question open.
        } else if self.chooser.selected() == Some(place) && self.chooser.given() == 1 {
            self.grab = Some(Grab { at, figure, again: true });
        } else if self.chooser.select(place) {
            // The pieces of a small crowd stand side by side, so the one under the pointer is meant.
            if let Some(figure) =
                figure.filter(|_| (2..=READABLE).contains(&game.layout().piles(place).len()))
            {
                self.chooser.choose_form(Form::Part(figure));
            }
            self.inspection = None;
            self.explain(None, place, game);
            self.grab = Some(Grab { at, figure, again: false });
        } else {
            // What is selected stays so, for another try.
            if self.chooser.selected().is_none() {
                self.inspect(place, game);
            }
            self.explain(before, place, game);
        }
    }

    fn release(&mut self, game: &ActiveGame) {
        let Some(grab) = self.grab.take() else { return };
        match self.dragged_to.take().map(space::square_at) {
            Some(Some(square)) if self.is_target(Place::Square(square)) => {
                self.chosen = self.chooser.pick_square(square, true).map(|mv| (mv, Device::Mouse));
            }
            Some(square) if square.map(Place::Square) == self.chooser.selected() => {}
            Some(Some(square)) => {
                self.explain(self.chooser.selected(), Place::Square(square), game)
            }
            Some(None) => self.cancel(),
            None if grab.again => {
                let other_part = grab.figure.filter(|&figure| self.chooser.parts() != [figure]);
                let narrowed =
                    other_part.is_some_and(|figure| self.chooser.choose_form(Form::Part(figure)));
                if !narrowed {
                    self.cancel();
                }
            }
            None => {}
        }
    }
}
