//! Reads gamepads through gilrs, on a thread of their own.

use bevy::input::gamepad::GamepadConnection;
use bevy::prelude::*;
use gilrs::ev::filter::axis_dpad_to_button;
use gilrs::ff::{BaseEffect, BaseEffectType, Effect, EffectBuilder, Repeat};
use gilrs::{Axis, Button, EventType, Filter, GamepadId, Gilrs, GilrsBuilder};

use super::screensaver::Inhibitor;
use crate::app::platform::pads::{Motors, PadNews, PadReporter};

pub(super) fn plugin(app: &mut App) {
    let reporter = PadReporter::attach(app);
    std::thread::spawn(move || read(reporter));
}

fn read(mut reporter: PadReporter) {
    let Ok(mut gilrs) =
        GilrsBuilder::new().with_default_filters(false).set_update_state(false).build()
    else {
        return;
    };
    let screensaver = Inhibitor::start();
    let present: Vec<GamepadId> = gilrs.gamepads().map(|(id, _)| id).collect();
    for id in present {
        reporter.tell(id.into(), connected(&mut gilrs, id));
    }
    loop {
        let event = gilrs.next_event_blocking(None).filter_ev(&axis_dpad_to_button, &mut gilrs);
        let Some(event) = event else { continue };
        gilrs.update(&event);
        let news = match event.event {
            EventType::Connected => Some(connected(&mut gilrs, event.id)),
            EventType::Disconnected => Some(PadNews::Disconnected),
            EventType::ButtonChanged(button, value, _) => {
                button_of(button).map(|button| PadNews::Button(button, value))
            }
            EventType::AxisChanged(axis, value, _) => {
                axis_of(axis).map(|axis| PadNews::Axis(axis, value))
            }
            _ => None,
        };
        if news.is_some_and(|news| reporter.tell(event.id.into(), news)) {
            screensaver.note_use();
        }
    }
}

fn connected(gilrs: &mut Gilrs, id: GamepadId) -> PadNews {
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
    PadNews::Connected(connection, strong.zip(weak).map(motors))
}

fn motors((strong, weak): (Effect, Effect)) -> Motors {
    Box::new(move |intensity, duration| {
        for (motor, gain) in [(&strong, intensity.strong_motor), (&weak, intensity.weak_motor)] {
            let start = || {
                motor.set_gain(gain)?;
                motor.set_repeat(Repeat::For(duration.into()))?;
                motor.play()
            };
            // A pad that has just dropped out cannot shake.
            start().ok();
        }
    })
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
