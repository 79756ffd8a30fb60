//! Which sound each event has.

use bevy::prelude::*;

use crate::app::board::figures::EffectEnded;
use crate::app::board::move_input::MoveRefused;
use crate::app::game::{ActiveGame, Animating, GameEvent, Gate};
use crate::app::state::Mode;
use crate::art::sound::Cue;
use crate::rules::describe::EffectKind;
use crate::session::Event;

#[derive(Message, Clone, Copy)]
pub struct Sound(pub Cue);

fn cue(kind: EffectKind) -> Option<Cue> {
    Some(match kind {
        EffectKind::Travel => Cue::Travel,
        EffectKind::Mount => Cue::Mount,
        EffectKind::ScoopUp => Cue::ScoopUp,
        EffectKind::GetOff => Cue::GetOff,
        EffectKind::ThrownOff => Cue::ThrownOff,
        EffectKind::Split => Cue::Split,
        EffectKind::StackOn => Cue::StackOn,
        EffectKind::Captured => Cue::Captured,
        EffectKind::Leave => Cue::Leave,
        EffectKind::Enter => Cue::Enter,
        EffectKind::Transform => Cue::Transform,
        EffectKind::Wounded => Cue::Wounded,
        EffectKind::Heal => Cue::Heal,
        EffectKind::Wait => Cue::Wait,
        EffectKind::Regroup => return None,
    })
}

pub(super) fn listen(
    (mut effects, mut events, mut refusals): (
        MessageReader<EffectEnded>,
        MessageReader<GameEvent>,
        MessageReader<MoveRefused>,
    ),
    (game, animating): (Res<ActiveGame>, Res<Animating>),
    mut sounds: MessageWriter<Sound>,
    mut is_news: Local<bool>,
) {
    let mut cues: Vec<Cue> = effects.read().filter_map(|&EffectEnded(kind)| cue(kind)).collect();
    cues.extend(refusals.read().map(|_| Cue::Refused));
    for event in events.read() {
        match event {
            GameEvent::Advanced(_) | GameEvent::Session(Event::Ended(_)) => *is_news = true,
            GameEvent::Retreated(_) => *is_news = false,
            GameEvent::LaidOut(_) => *is_news &= game.is_over(),
            GameEvent::Session(Event::LowOnTime(_)) => cues.push(Cue::LowTime),
            GameEvent::Session(_) => {}
        }
    }
    // A check or an ending is sounded once its move has been seen.
    if !animating.0 && std::mem::take(&mut *is_news) {
        if game.verdict().is_some() || game.gate() == Gate::Finished {
            cues.push(Cue::GameOver);
        } else if game.position().endangered().any() {
            cues.push(Cue::Check);
        }
    }
    // What goes on behind a menu is silent.
    if game.mode() != Mode::Show {
        sounds.write_batch(Cue::ALL.into_iter().filter(|cue| cues.contains(cue)).map(Sound));
    }
}
