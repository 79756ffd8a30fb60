//! Gamepads, as each platform reports them. Pads do not wake a window, so they are read outside
//! Bevy: each change is queued, and then the app is woken.

use std::collections::{HashMap, HashSet};
use std::sync::Mutex;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;

use bevy::input::InputSystems;
use bevy::input::gamepad::{
    GamepadConnection, GamepadConnectionEvent, GamepadRumbleIntensity, GamepadRumbleRequest,
    RawGamepadAxisChangedEvent, RawGamepadButtonChangedEvent, RawGamepadEvent,
};
use bevy::prelude::*;

use super::waker::Waker;

/// A stick that stays within this is drifting, and wakes nothing.
const STILL: f32 = 0.2;

pub type Motors = Box<dyn Fn(GamepadRumbleIntensity, Duration) + Send + Sync>;

pub enum PadNews {
    Connected(GamepadConnection, Option<Motors>),
    Disconnected,
    Button(GamepadButton, f32),
    Axis(GamepadAxis, f32),
}

/// The reader's end of the queue.
pub struct PadReporter {
    sender: Sender<(usize, PadNews)>,
    waker: Waker,
    drift: DriftFilter,
}

impl PadReporter {
    pub fn attach(app: &mut App) -> PadReporter {
        let (sender, receiver) = mpsc::channel();
        let pads = Pads { news: Mutex::new(receiver), entities: default(), motors: default() };
        app.insert_resource(pads)
            .add_systems(PreUpdate, forward.before(InputSystems))
            .add_systems(PostUpdate, rumble.run_if(on_message::<GamepadRumbleRequest>));
        PadReporter { sender, waker: app.world().resource::<Waker>().clone(), drift: default() }
    }

    /// False if it was only drift.
    pub fn tell(&mut self, pad: usize, news: PadNews) -> bool {
        if matches!(news, PadNews::Axis(axis, value) if !self.drift.passes(pad, axis, value)) {
            return false;
        }
        self.sender.send((pad, news)).ok();
        self.waker.wake();
        true
    }
}

#[derive(Resource)]
struct Pads {
    news: Mutex<Receiver<(usize, PadNews)>>,
    entities: HashMap<usize, Entity>,
    motors: HashMap<Entity, Motors>,
}

/// The sticks that are pushed.
#[derive(Default)]
struct DriftFilter(HashSet<(usize, GamepadAxis)>);

impl DriftFilter {
    /// Whether a stick is pushed, or has just come to rest.
    fn passes(&mut self, pad: usize, axis: GamepadAxis, value: f32) -> bool {
        if value.abs() <= STILL {
            return self.0.remove(&(pad, axis));
        }
        self.0.insert((pad, axis));
        true
    }
}

fn forward(
    mut commands: Commands,
    mut pads: ResMut<Pads>,
    mut events: MessageWriter<RawGamepadEvent>,
    mut connections: MessageWriter<GamepadConnectionEvent>,
) {
    let Pads { news, entities, motors } = &mut *pads;
    let Ok(news) = news.get_mut() else { return };
    for (id, news) in news.try_iter() {
        let pad = *entities.entry(id).or_insert_with(|| commands.spawn_empty().id());
        let event: RawGamepadEvent = match news {
            PadNews::Connected(connection, effects) => {
                motors.extend(effects.map(|effects| (pad, effects)));
                GamepadConnectionEvent::new(pad, connection).into()
            }
            PadNews::Disconnected => {
                motors.remove(&pad);
                GamepadConnectionEvent::new(pad, GamepadConnection::Disconnected).into()
            }
            PadNews::Button(button, value) => {
                RawGamepadButtonChangedEvent::new(pad, button, value).into()
            }
            PadNews::Axis(axis, value) => RawGamepadAxisChangedEvent::new(pad, axis, value).into(),
        };
        if let RawGamepadEvent::Connection(connection) = &event {
            connections.write(connection.clone());
        }
        events.write(event);
    }
}

fn rumble(pads: Res<Pads>, mut requests: MessageReader<GamepadRumbleRequest>) {
    for request in requests.read() {
        let GamepadRumbleRequest::Add { gamepad, intensity, duration } = request else { continue };
        if let Some(motors) = pads.motors.get(gamepad) {
            motors(*intensity, *duration);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_drifting_stick_is_silent_and_one_that_is_let_go_is_heard() {
        let mut drift = DriftFilter::default();
        let heard = [0.1, 0.15, 0.9, 0.5, 0.1, 0.05]
            .map(|value| drift.passes(0, GamepadAxis::LeftStickX, value));
        assert_eq!(heard, [false, false, true, true, true, false]);
    }

    #[test]
    fn a_queued_press_is_seen_in_the_very_next_frame() {
        let mut app = App::new();
        app.add_plugins((bevy::input::InputPlugin, super::super::waker::plugin));
        let mut reporter = PadReporter::attach(&mut app);
        let connection =
            GamepadConnection::Connected { name: "Pad".into(), vendor_id: None, product_id: None };
        reporter.tell(3, PadNews::Connected(connection, None));
        reporter.tell(3, PadNews::Button(GamepadButton::South, 1.0));
        app.update();
        let world = app.world_mut();
        assert!(
            world.query::<&Gamepad>().single(world).unwrap().just_pressed(GamepadButton::South)
        );
    }
}
