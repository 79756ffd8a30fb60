//! Short messages that appear over the board and fade.

use std::time::Duration;

use bevy::prelude::*;

use crate::app::platform::{FramePacing, MeasureTime};
use crate::record::excerpt;

pub(super) fn plugin(app: &mut App) {
    // Before anything can add one, or it would be charged with the sleep before this frame.
    app.init_resource::<Notices>().add_systems(First, expire.after(MeasureTime));
}

pub struct Notice {
    pub text: String,
    pub is_warning: bool,
    left: Duration,
}

#[derive(Resource, Default)]
pub struct Notices(Vec<Notice>);

impl Notices {
    const MOST: usize = 3;
    const LONGEST: usize = 500;

    pub fn tell(&mut self, text: impl Into<String>) {
        self.add(excerpt(&text.into(), Self::LONGEST), false, 4);
    }

    pub fn warn(&mut self, text: impl Into<String>) {
        self.add(excerpt(&text.into(), Self::LONGEST), true, 9);
    }

    pub fn warn_all(&mut self, texts: impl IntoIterator<Item = String>) {
        for text in texts {
            self.warn(text);
        }
    }

    fn add(&mut self, text: String, is_warning: bool, seconds: u64) {
        self.0.retain(|notice| notice.text != text);
        self.0.drain(..self.0.len().saturating_sub(Self::MOST - 1));
        self.0.push(Notice { text, is_warning, left: Duration::from_secs(seconds) });
    }

    pub fn iter(&self) -> impl Iterator<Item = &Notice> {
        self.0.iter()
    }

    /// How long until the next one goes.
    pub fn next_change(&self) -> Option<Duration> {
        self.0.iter().map(|notice| notice.left).min()
    }
}

fn expire(mut notices: ResMut<Notices>, pacing: Res<FramePacing>) {
    notices.0.retain_mut(|notice| {
        notice.left = notice.left.saturating_sub(pacing.elapsed);
        !notice.left.is_zero()
    });
}
