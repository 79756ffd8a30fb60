//! What a system needs to draw.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::{EguiContext, egui};

/// The egui context, for a system that draws.
#[derive(SystemParam)]
pub struct Gui<'w, 's> {
    context: Single<'w, 's, &'static mut EguiContext>,
}

impl Gui<'_, '_> {
    pub fn ctx(&mut self) -> egui::Context {
        self.context.get_mut().clone()
    }
}
