//! Gamepads, as `web/pads.js` reads them through the Gamepad API.

use bevy::input::gamepad::GamepadConnection;
use bevy::prelude::*;
use serde::Deserialize;
use wasm_bindgen::prelude::Closure;

use super::host;
use crate::app::platform::pads::{Motors, PadNews, PadReporter};

/// The API's standard mapping.
const BUTTONS: [GamepadButton; 17] = {
    use GamepadButton::*;
    [
        South,
        East,
        West,
        North,
        LeftTrigger,
        RightTrigger,
        LeftTrigger2,
        RightTrigger2,
        Select,
        Start,
        LeftThumb,
        RightThumb,
        DPadUp,
        DPadDown,
        DPadLeft,
        DPadRight,
        Mode,
    ]
};
/// The same for the axes, which count downwards in a browser.
const AXES: [(GamepadAxis, f32); 4] = [
    (GamepadAxis::LeftStickX, 1.0),
    (GamepadAxis::LeftStickY, -1.0),
    (GamepadAxis::RightStickX, 1.0),
    (GamepadAxis::RightStickY, -1.0),
];

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
enum Change {
    Connected { name: String, vendor: Option<u16> },
    Disconnected(()),
    Button(usize, f32),
    Axis(usize, f32),
}

pub(super) fn plugin(app: &mut App) {
    let mut reporter = PadReporter::attach(app);
    let hear = Closure::new(move |pad: usize, change: String| {
        if let Some(news) = serde_json::from_str(&change).ok().and_then(|it| news(pad, it)) {
            reporter.tell(pad, news);
        }
    });
    host::listen_to_pads(&hear);
    hear.forget();
}

fn news(pad: usize, change: Change) -> Option<PadNews> {
    Some(match change {
        Change::Connected { name, vendor } => {
            let motors: Motors = Box::new(move |intensity, duration| {
                let milliseconds = duration.as_secs_f64() * 1e3;
                host::rumble(pad, intensity.strong_motor, intensity.weak_motor, milliseconds);
            });
            let pad = GamepadConnection::Connected { name, vendor_id: vendor, product_id: None };
            PadNews::Connected(pad, Some(motors))
        }
        Change::Disconnected(()) => PadNews::Disconnected,
        Change::Button(index, value) => PadNews::Button(*BUTTONS.get(index)?, value),
        Change::Axis(index, value) => {
            let &(axis, sign) = AXES.get(index)?;
            PadNews::Axis(axis, sign * value)
        }
    })
}
