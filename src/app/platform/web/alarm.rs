//! Wakes the app at a time.

use std::time::Duration;

use bevy::prelude::*;
use wasm_bindgen::prelude::Closure;

use super::host;
use crate::app::platform::waker::Waker;

#[derive(Resource)]
pub struct Alarm;

impl Alarm {
    pub fn start(waker: Waker) -> Alarm {
        let ring = Closure::new(move || waker.wake());
        host::on_alarm(&ring);
        ring.forget();
        Alarm
    }

    pub fn set(&self, wait: Option<Duration>) {
        host::set_alarm(wait.map(|wait| wait.as_secs_f64() * 1e3));
    }
}
