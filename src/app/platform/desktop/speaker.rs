//! Plays the cues, if there is a sound device.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use bevy::audio::{AddAudioSource, AudioPlugin, ChannelCount, SampleRate, Source, Volume};
use bevy::prelude::*;

use crate::app::platform::outside::PlayCue;
use crate::art::sound::{Cue, SAMPLE_RATE, samples};

pub(super) fn plugin(app: &mut App) {
    if app.is_plugin_added::<AudioPlugin>() {
        app.add_audio_source::<Clip>()
            .add_systems(PostUpdate, play.before(TransformSystems::Propagate));
    }
}

#[derive(Asset, TypePath, Clone)]
struct Clip {
    samples: Arc<[f32]>,
    next: usize,
}

impl Iterator for Clip {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        self.next += 1;
        self.samples.get(self.next - 1).copied()
    }
}

impl Source for Clip {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        ChannelCount::MIN
    }

    fn sample_rate(&self) -> SampleRate {
        SampleRate::new(SAMPLE_RATE).unwrap_or(SampleRate::MIN)
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}

impl Decodable for Clip {
    type Decoder = Clip;

    fn decoder(&self) -> Clip {
        self.clone()
    }
}

fn play(
    mut commands: Commands,
    mut sounds: MessageReader<PlayCue>,
    mut clips: ResMut<Assets<Clip>>,
    unheard: Query<Entity, (With<AudioPlayer<Clip>>, Without<AudioSink>)>,
    mut made: Local<HashMap<Cue, Handle<Clip>>>,
) {
    // With no sound device a player never starts, and so would never end.
    for entity in &unheard {
        commands.entity(entity).despawn();
    }
    for &PlayCue { cue, gain } in sounds.read() {
        let clip = made
            .entry(cue)
            .or_insert_with(|| clips.add(Clip { samples: samples(cue).into(), next: 0 }));
        let volume = Volume::Linear(gain);
        commands.spawn((AudioPlayer(clip.clone()), PlaybackSettings::DESPAWN.with_volume(volume)));
    }
}
