//! Works out the input by which a player would make a move.

use std::collections::{HashMap, HashSet, VecDeque};

use bevy::ecs::system::RunSystemOnce;
use bevy::prelude::*;

use super::Harness;
use super::inspect::in_pixels;
use crate::app::board::CameraRig;
use crate::app::board::figures::{Animator, in_world};
use crate::app::board::move_input::MoveInput;
use crate::app::board::move_input::chooser::{Form, Offer};
use crate::app::board::scene::{Board, space};
use crate::app::game::{ActiveGame, GameCommand, Seats, Sender, Tutor};
use crate::app::input::Device;
use crate::app::screens::Inspector;
use crate::app::state::{Action, Settings};
use crate::learn::Response;
use crate::rules::describe::{Intent, Pick, Place};
use crate::rules::{Move, Square};
use crate::session::{Command, Session, turns};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    Clicks,
    Drag,
}

impl Harness {
    fn legal(&self, id: &str) -> Move {
        self.get::<ActiveGame>()
            .position()
            .read(id)
            .unwrap_or_else(|error| panic!("{id} in {}: {error}", self.position()))
    }

    /// The ids of the moves that a person may make now.
    pub fn moves(&self) -> Vec<String> {
        self.get::<ActiveGame>().allowed().iter().map(ToString::to_string).collect()
    }

    /// The text of the position after a move and the passes that it forces.
    pub fn position_after(&self, id: &str) -> String {
        let game = self.get::<ActiveGame>();
        let mut session = Session::new(turns::line_to(game.record(), game.cursor()), default());
        session
            .apply(game.position().turn(), Command::Move(self.legal(id)), default())
            .expect("the game is on");
        session.position().to_string()
    }

    /// How far a move takes a game toward its end: most if it ends it, then if it takes or hits.
    pub fn urgency(&self, id: &str) -> u8 {
        let (position, mv) = (self.get::<ActiveGame>().position(), self.legal(id));
        2 * u8::from(position.after(mv).moves().is_empty()) + u8::from(position.facts(mv).capture)
    }

    /// The next move of the task on the table, until it is solved.
    pub fn solution(&self) -> Option<String> {
        self.get::<Tutor>().solution(self.get::<ActiveGame>()).map(|mv| mv.to_string())
    }

    /// A legal first move that the task on the table does not accept.
    pub fn wrong_move(&self) -> Option<String> {
        let game = self.get::<ActiveGame>();
        let played = game.moves_made();
        let is_wrong = |&mv: &Move| {
            matches!(self.get::<Tutor>().task().respond(&played, mv), Response::Wrong(_))
        };
        game.allowed().into_iter().find(is_wrong).map(|mv| mv.to_string())
    }

    /// Makes a move with no input, for tests that are about something else.
    pub fn make(&mut self, id: &str) {
        let mv = self.legal(id);
        let turn = self.get::<ActiveGame>().position().turn();
        let pad = self.get::<Seats>().holders[turn].as_ref().and_then(|holder| holder.pad());
        let sender = Sender::Device(pad.map_or(Device::Mouse, Device::Pad), turn);
        self.app.world_mut().write_message(GameCommand::Session(sender, Command::Move(mv)));
    }

    /// A pixel at which a place is in sight: on a figure there, or on its bare square.
    fn sight_of(&mut self, place: Place) -> Vec2 {
        let ctx = self.context();
        let grid = [0.0, 0.3, -0.3, 0.44, -0.44];
        let offsets = [0.0, 0.5, 1.0]
            .into_iter()
            .flat_map(|y| grid.into_iter().flat_map(move |z| grid.map(|x| Vec3::new(x, y, z))));
        for offset in offsets {
            let pixel = self.project(space::centre(place) + offset);
            let layer =
                ctx.layer_id_at(bevy_egui::egui::pos2(pixel.x, pixel.y) / ctx.zoom_factor());
            let is_covered =
                layer.is_some_and(|layer| layer.order != bevy_egui::egui::Order::Background);
            if !is_covered
                && self.app.world_mut().run_system_once_with(place_at, pixel).ok().flatten()
                    == Some(place)
            {
                return pixel;
            }
        }
        panic!("{place:?} is wholly hidden in {}", self.position())
    }

    /// A pixel at which a square is in sight.
    pub fn sight(&mut self, square: &str) -> Vec2 {
        self.sight_of(Place::Square(Square::parse(square).expect("it is a square")))
    }

    pub fn click(&mut self, square: &str) {
        let pixel = self.sight(square);
        self.click_at(pixel);
        self.catch_up();
    }

    pub fn click_offer(&mut self, index: usize) {
        self.frame();
        let rect = in_pixels(&self.context(), self.get::<Inspector>().buttons[index]);
        self.click_at(rect.center());
        self.catch_up();
    }

    /// Makes a move with the mouse alone.
    pub fn make_by_mouse(&mut self, id: &str, gesture: Gesture) {
        let series = self.get::<ActiveGame>().position().picks(self.legal(id)).swap_remove(0);
        let Some(Pick::Figure { spot, .. }) = series.first().cloned() else {
            panic!("{id} needs no input")
        };
        let before = self.get::<ActiveGame>().cursor();
        let chooser = |harness: &Harness| harness.get::<MoveInput>().chooser.clone();
        if chooser(self).selected().is_none() {
            self.take_hold(spot);
            let is_plain = self.form_for(id).is_none();
            if let Some((square, _)) =
                series[1].target().filter(|_| gesture == Gesture::Drag && is_plain)
            {
                let (aside, target) =
                    (self.project(Vec3::new(4.4, 0.0, 0.0)), self.middle_of(&square.to_string()));
                for pixel in [aside, target] {
                    self.point_at(pixel);
                    self.frame();
                }
            }
            self.mouse(MouseButton::Left, false);
            self.catch_up();
        }
        if let Some(form) = self.form_for(id).filter(|_| chooser(self).given() == 1) {
            self.click_offer(form);
        }
        for _ in 0..series.len() + 2 {
            if self.get::<ActiveGame>().cursor() != before
                || !self.get::<Messages<GameCommand>>().is_empty()
            {
                return;
            }
            let chooser = chooser(self);
            let offer = chooser.offers().iter().position(|offer| matches!(offer, Offer::Pick(index, pick) if series.get(*index) == Some(pick)));
            match (offer, series.get(chooser.given()).and_then(Pick::target)) {
                (Some(offer), _) => self.click_offer(offer),
                (None, Some((square, _))) => self.click(&square.to_string()),
                (None, None) => break,
            }
        }
        panic!("{id} cannot be made in {}; on offer: {:?}", self.position(), self.offers());
    }

    /// The offer by which the selection takes the form that a move needs, unless it has it.
    fn form_for(&self, id: &str) -> Option<usize> {
        let (game, chooser) = (self.get::<ActiveGame>(), &self.get::<MoveInput>().chooser);
        let series = game.position().picks(game.position().read(id).ok()?).swap_remove(0);
        let gets_off =
            series.iter().skip(2).any(|it| it.target().is_some_and(|(_, it)| it == Intent::GetOff));
        let find = |wanted: Form| {
            chooser
                .offers()
                .iter()
                .position(|offer| matches!(offer, Offer::Form(form, _) if *form == wanted))
        };
        let part = Form::Part(series.first()?.spot()?);
        let off = find(Form::GetOff).filter(|_| gets_off && chooser.form() != Some(Form::GetOff));
        off.or_else(|| find(part).filter(|_| !gets_off && chooser.form() != Some(part)))
    }

    /// Presses on a place until the figure is among those selected. In a crowd that takes aim.
    fn take_hold(&mut self, spot: crate::rules::describe::Spot) {
        let first = self.sight_of(spot.place);
        let entity = self.get::<Animator>().entity_at(spot).expect("the figure is on the animator");
        let body = in_world(self.app.world(), entity);
        let on_body =
            [0.3, 0.6, 0.1, 0.9].map(|height| self.project(body.transform_point(Vec3::Y * height)));
        let corners = [(0.47, 0.47), (-0.47, 0.47), (0.47, -0.47), (-0.47, -0.47)];
        let bare =
            corners.map(|(x, z)| self.project(space::centre(spot.place) + Vec3::new(x, 0.0, z)));
        for pixel in [first].into_iter().chain(on_body).chain(bare) {
            if self.app.world_mut().run_system_once_with(place_at, pixel).ok().flatten()
                != Some(spot.place)
            {
                continue;
            }
            self.point_at(pixel);
            self.mouse(MouseButton::Left, true);
            self.catch_up();
            if self.get::<MoveInput>().chooser.parts().contains(&spot) {
                return;
            }
            self.mouse(MouseButton::Left, false);
            self.key(KeyCode::Escape);
            self.catch_up();
        }
        panic!("{spot:?} cannot be picked in {}", self.position());
    }

    /// For every move, the fewest buttons that make it from where the cursor is.
    pub fn pad_routes(&self) -> HashMap<String, Vec<GamepadButton>> {
        let (input, quarter) = (self.get::<MoveInput>(), self.get::<CameraRig>().quarter());
        let actions = [
            Action::Confirm,
            Action::Next,
            Action::Previous,
            Action::Up,
            Action::Down,
            Action::Left,
            Action::Right,
        ];
        let buttons = actions.map(|action| {
            self.get::<Settings>().bindings.button(action).expect("the action has a button")
        });
        let (mut routes, mut seen) = (HashMap::new(), HashSet::new());
        let mut open = VecDeque::from([(input.cursor(), input.chooser.clone(), Vec::new())]);
        let wanted = self.get::<ActiveGame>().allowed().len();
        while let Some((cursor, chooser, route)) =
            open.pop_front().filter(|_| routes.len() < wanted)
        {
            for (action, button) in actions.into_iter().zip(buttons) {
                let (mut cursor, mut chooser) = (cursor, chooser.clone());
                let longer = || [&route[..], &[button]].concat();
                match cursor.press(action, &mut chooser, quarter) {
                    Some(mv) => drop(routes.entry(mv.to_string()).or_insert_with(longer)),
                    None if seen.insert((cursor, chooser.fingerprint())) => {
                        open.push_back((cursor, chooser, longer()))
                    }
                    None => {}
                }
            }
        }
        routes
    }
}

/// The place that a click at this pixel would mean.
fn place_at(
    In(pixel): In<Vec2>,
    mut rays: MeshRayCast,
    camera: Single<(&Camera, &GlobalTransform)>,
    (pickable, boards, parents): (
        Query<(), With<Pickable>>,
        Query<(), With<Board>>,
        Query<&ChildOf>,
    ),
    animator: Res<Animator>,
) -> Option<Place> {
    let ray = camera.0.viewport_to_world(camera.1, pixel).ok()?;
    let is_pickable = |entity| pickable.contains(entity);
    let (entity, hit) =
        rays.cast_ray(ray, &MeshRayCastSettings::default().with_filter(&is_pickable)).first()?;
    if boards.contains(*entity) {
        return space::square_at(hit.point).map(Place::Square);
    }
    parents
        .iter_ancestors(*entity)
        .find_map(|figure| animator.final_spot(figure))
        .map(|spot| spot.place)
}
