//! Multisampling more than doubles a software renderer's frame time. So the lowest quality goes
//! without while anything moves, and draws one smooth frame when all has come to rest.

use std::time::Duration;

use bevy::prelude::*;

use crate::app::board::scene::Style;
use crate::app::game::ActiveGame;
use crate::app::platform::FramePacing;
use crate::app::state::Quality;

const REST: Duration = Duration::from_millis(450);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, smooth_when_still);
}

fn smooth_when_still(
    (style, game): (Res<Style>, Res<ActiveGame>),
    mut pacing: ResMut<FramePacing>,
    mut msaa: Single<&mut Msaa>,
) {
    let is_ticking = game.live().is_some_and(|session| session.until_flag(pacing.now).is_some());
    let wait = REST.checked_sub(pacing.calm());
    let is_rough = style.quality == Quality::Low && (is_ticking || wait.is_some());
    msaa.set_if_neq(if is_rough { Msaa::Off } else { Msaa::Sample4 });
    if let Some(wait) = wait.filter(|_| is_rough && !is_ticking) {
        pacing.wake_in(wait);
    }
}
