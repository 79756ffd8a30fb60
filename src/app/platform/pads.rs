//! Gamepads, in place of Bevy's plugin, which reads them only while the app is awake.
//!
//! One thread is their only reader. It queues each event and then wakes the app, so no press
//! depends on timing.

use std::collections::{HashMap, HashSet};
use std::sync::Mutex;
use std::sync::mpsc::{self, Receiver};

use bevy::input::InputSystems;
use bevy::input::gamepad::{
    GamepadConnection, GamepadConnectionEvent, GamepadRumbleRequest, RawGamepadAxisChangedEvent,
    RawGamepadButtonChangedEvent, RawGamepadEvent,
};
use bevy::prelude::*;
use gilrs::ev::filter::axis_dpad_to_button;
use gilrs::ff::{BaseEffect, BaseEffectType, Effect, EffectBuilder, Repeat};
use gilrs::{Axis, Button, EventType, Filter, GamepadId, Gilrs, GilrsBuilder};

use super::screensaver::Inhibitor;
use super::waker::Waker;

/// A stick that stays within this is drifting, and wakes nothing.
const STILL: f32 = 0.2;

pub(super) fn plugin(app: &mut App) {
    let (sender, receiver) = mpsc::channel();
    let waker = app.world().resource::<Waker>().clone();
    std::thread::spawn(move || {
        read(|pad, news| {
            sender.send((pad, news)).ok();
            waker.wake();
        });
    });
    app.insert_resource(Pads {
        news: Mutex::new(receiver),
        entities: default(),
        motors: default(),
    })
    .add_systems(PreUpdate, forward.before(InputSystems))
    .add_systems(PostUpdate, rumble);
}

enum News {
    Connected(GamepadConnection, Option<Motors>),
    Disconnected,
    Button(GamepadButton, f32),
    Axis(GamepadAxis, f32),
}

/// An effect for the strong motor and one for the weak, which any thread can play.
type Motors = [Effect; 2];

#[derive(Resource)]
struct Pads {
    news: Mutex<Receiver<(usize, News)>>,
    entities: HashMap<usize, Entity>,
    motors: HashMap<Entity, Motors>,
}

fn read(tell: impl Fn(usize, News)) {
    let Ok(mut gilrs) =
        GilrsBuilder::new().with_default_filters(false).set_update_state(false).build()
    else {
        return;
    };
    let (screensaver, mut drift) = (Inhibitor::start(), DriftFilter::default());
    let present: Vec<GamepadId> = gilrs.gamepads().map(|(id, _)| id).collect();
    for id in present {
        tell(id.into(), connected(&mut gilrs, id));
    }
    loop {
        let event = gilrs.next_event_blocking(None).filter_ev(&axis_dpad_to_button, &mut gilrs);
        let Some(event) = event else { continue };
        gilrs.update(&event);
        let news = match event.event {
            EventType::Connected => Some(connected(&mut gilrs, event.id)),
            EventType::Disconnected => Some(News::Disconnected),
            EventType::ButtonChanged(button, value, _) => {
                button_of(button).map(|button| News::Button(button, value))
            }
            EventType::AxisChanged(axis, value, _) => axis_of(axis)
                .filter(|&axis| drift.passes(event.id.into(), axis, value))
                .map(|axis| News::Axis(axis, value)),
            _ => None,
        };
        if let Some(news) = news {
            screensaver.note_use();
            tell(event.id.into(), news);
        }
    }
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

fn connected(gilrs: &mut Gilrs, id: GamepadId) -> News {
    let pad = gilrs.gamepad(id);
    let connection = GamepadConnection::Connected {
        name: pad.name().to_owned(),
        vendor_id: pad.vendor_id(),
        product_id: pad.product_id(),
    };
    let mut motor = |kind: BaseEffectType| {
        let effect = BaseEffect { kind, ..default() };
        EffectBuilder::new().add_effect(effect).gamepads(&[id]).finish(gilrs).ok()
    };
    let strong = motor(BaseEffectType::Strong { magnitude: u16::MAX });
    let weak = motor(BaseEffectType::Weak { magnitude: u16::MAX });
    News::Connected(connection, strong.zip(weak).map(Into::into))
}

fn button_of(button: Button) -> Option<GamepadButton> {
    macro_rules! same {
        ($($name:ident)*) => {
            match button {
                $(Button::$name => Some(GamepadButton::$name),)*
                Button::Unknown => None,
            }
        };
    }
    same!(South East North West C Z LeftTrigger LeftTrigger2 RightTrigger RightTrigger2 Select Start
        Mode LeftThumb RightThumb DPadUp DPadDown DPadLeft DPadRight)
}

fn axis_of(axis: Axis) -> Option<GamepadAxis> {
    match axis {
        Axis::LeftStickX => Some(GamepadAxis::LeftStickX),
        Axis::LeftStickY => Some(GamepadAxis::LeftStickY),
        Axis::RightStickX => Some(GamepadAxis::RightStickX),
        Axis::RightStickY => Some(GamepadAxis::RightStickY),
        _ => None,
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
            News::Connected(connection, effects) => {
                motors.extend(effects.map(|effects| (pad, effects)));
                GamepadConnectionEvent::new(pad, connection).into()
            }
            News::Disconnected => {
                motors.remove(&pad);
                GamepadConnectionEvent::new(pad, GamepadConnection::Disconnected).into()
            }
            News::Button(button, value) => {
                RawGamepadButtonChangedEvent::new(pad, button, value).into()
            }
            News::Axis(axis, value) => RawGamepadAxisChangedEvent::new(pad, axis, value).into(),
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
        let gains = [intensity.strong_motor, intensity.weak_motor];
        for (motor, gain) in pads.motors.get(gamepad).into_iter().flatten().zip(gains) {
            let start = || {
                motor.set_gain(gain)?;
                motor.set_repeat(Repeat::For((*duration).into()))?;
                motor.play()
            };
            // A pad that has just dropped out cannot shake.
            start().ok();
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
        let (sender, receiver) = mpsc::channel();
        let mut app = App::new();
        app.add_plugins(bevy::input::InputPlugin)
            .insert_resource(Pads {
                news: Mutex::new(receiver),
                entities: default(),
                motors: default(),
            })
            .add_systems(PreUpdate, forward.before(InputSystems));
        let connection =
            GamepadConnection::Connected { name: "Pad".into(), vendor_id: None, product_id: None };
        sender.send((3, News::Connected(connection, None))).unwrap();
        sender.send((3, News::Button(GamepadButton::South, 1.0))).unwrap();
        app.update();
        let world = app.world_mut();
        assert!(
            world.query::<&Gamepad>().single(world).unwrap().just_pressed(GamepadButton::South)
        );
    }
}
