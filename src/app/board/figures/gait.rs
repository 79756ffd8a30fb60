//! How each kind of effect moves a figure.

use crate::rules::describe::{EffectKind, Route};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Gait {
    /// At normal speed, over one square.
    pub seconds: f32,
    /// How far it rises above whatever is in its way; `None` keeps it on the board.
    pub clearance: Option<f32>,
    /// How far it tips forward on the way, in radians.
    pub tip: f32,
    /// Whole somersaults.
    pub tumbles: f32,
    /// Whole turns about the vertical.
    pub spins: f32,
    /// The height of a last small hop.
    pub bounce: f32,
    /// The share of its time that it spends gathering itself, before it sets off.
    pub wind_up: f32,
    /// By how much it is squashed as it lands.
    pub weight: f32,
}

impl Gait {
    /// The motion of a figure that only makes room, or is picked up or put back.
    pub const SETTLE: Gait = Gait {
        seconds: 0.16,
        clearance: None,
        tip: 0.0,
        tumbles: 0.0,
        spins: 0.0,
        bounce: 0.0,
        wind_up: 0.0,
        weight: 0.0,
    };

    pub fn of(kind: EffectKind, route: Route) -> Gait {
        let flying =
            |seconds, clearance| Gait { seconds, clearance: Some(clearance), ..Gait::SETTLE };
        match kind {
            EffectKind::Travel if route == Route::Leap => Gait { tip: -0.22, ..flying(0.42, 0.2) },
            EffectKind::Travel => Gait { seconds: 0.26, ..Gait::SETTLE },
            EffectKind::Mount => {
                Gait { tip: 0.3, wind_up: 0.28, weight: 0.24, ..flying(0.85, 0.25) }
            }
            EffectKind::ScoopUp => Gait { spins: 1.0, weight: 0.2, ..flying(0.65, 0.35) },
            EffectKind::GetOff => {
                Gait { tip: 0.4, bounce: 0.07, wind_up: 0.36, weight: 0.26, ..flying(1.05, 0.2) }
            }
            EffectKind::ThrownOff => Gait { tumbles: 1.0, bounce: 0.22, ..flying(0.8, 0.9) },
            EffectKind::Split => Gait { wind_up: 0.2, weight: 0.12, ..flying(0.7, 0.3) },
            EffectKind::StackOn => Gait { weight: 0.16, ..flying(0.65, 0.3) },
            EffectKind::Captured => Gait { tip: 0.5, ..flying(0.42, 0.25) },
            EffectKind::Leave => Gait { seconds: 0.5, spins: 1.5, ..Gait::SETTLE },
            EffectKind::Enter => Gait { bounce: 0.1, ..flying(0.5, 0.3) },
            EffectKind::Heal => Gait { seconds: 0.85, ..Gait::SETTLE },
            EffectKind::Transform | EffectKind::Wounded => Gait { seconds: 0.55, ..Gait::SETTLE },
            EffectKind::Wait | EffectKind::Regroup => Gait { seconds: 0.22, ..Gait::SETTLE },
        }
    }

    /// The same gait over a distance: longer ways take longer, though not in proportion.
    pub fn over(self, distance: f32) -> Gait {
        Gait { seconds: self.seconds + 0.045 * (distance - 1.0).clamp(0.0, 7.0), ..self }
    }
}
