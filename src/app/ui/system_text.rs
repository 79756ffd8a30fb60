//! Text that the system enters into a box: by its keys for pasting, or from a phone's keyboard.

use bevy::prelude::*;
use bevy_egui::egui::{self, Event, Key, Modifiers};
use bevy_egui::{EguiInput, EguiPreUpdateSet};

use super::Gui;
use crate::app::input::Typing;
use crate::app::platform::clipboard::Pasted;
use crate::app::platform::{AskText, TextEntered};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Pending>().add_observer(take).add_systems(
        PreUpdate,
        type_in.after(EguiPreUpdateSet::ProcessInput).before(EguiPreUpdateSet::BeginPass),
    );
}

/// The keys that enter the text, and whether the box that was asked for has one line.
#[derive(Resource, Default)]
pub(super) struct Pending {
    events: Vec<Event>,
    is_one_line: bool,
}

/// Has the system ask for the text of the box that has the focus.
pub(super) fn ask(ctx: &egui::Context, question: AskText) {
    ctx.data_mut(|data| data.insert_temp(egui::Id::NULL, Some(question)));
}

pub(super) fn pass_on_question(mut gui: Gui, mut commands: Commands, mut pending: ResMut<Pending>) {
    let asked = gui.ctx().data_mut(|data| data.remove_temp::<Option<AskText>>(egui::Id::NULL));
    if let Some(question) = asked.flatten() {
        pending.is_one_line = question.lines == 1;
        commands.trigger(question);
    }
}

fn stroke(key: Key, modifiers: Modifiers) -> [Event; 2] {
    [true, false].map(|pressed| Event::Key {
        key,
        physical_key: None,
        pressed,
        repeat: false,
        modifiers,
    })
}

fn take(
    entered: On<TextEntered>,
    typing: Res<Typing>,
    mut pending: ResMut<Pending>,
    mut commands: Commands,
) {
    match &*entered {
        TextEntered::Pasted(text) if typing.0 => pending.events.push(Event::Paste(text.clone())),
        TextEntered::Pasted(text) => commands.trigger(Pasted(text.clone())),
        TextEntered::Answer(None) => pending.events.extend(stroke(Key::Escape, Modifiers::NONE)),
        TextEntered::Answer(Some(text)) => {
            let Pending { events, is_one_line } = &mut *pending;
            events.extend(stroke(Key::A, Modifiers::COMMAND));
            events.extend(stroke(Key::Backspace, Modifiers::NONE));
            events.push(Event::Paste(text.clone()));
            events.extend(stroke(Key::Enter, Modifiers::NONE).into_iter().filter(|_| *is_one_line));
        }
    }
}

fn type_in(mut input: Single<&mut EguiInput>, mut pending: ResMut<Pending>) {
    input.events.append(&mut pending.events);
}
