//! Writes an MP4 by piping frames through `ffmpeg`, and then adding the sound.

use std::fs::File;
use std::io::{self, ErrorKind, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use tempfile::TempDir;

use super::sink::FrameSink;
use crate::art::flat::Picture;
use crate::art::sound::{Cue, SAMPLE_RATE, samples};

const FRAMES_A_SECOND: u32 = 25;
const SAMPLES_A_FRAME: usize = (SAMPLE_RATE / FRAMES_A_SECOND) as usize;
/// H.264 with even sides in 4:2:0, which every player takes. The colours are converted by the
/// matrix that the tags name.
const ENCODING: &str = "-vf pad=ceil(iw/2)*2:ceil(ih/2)*2,scale=out_color_matrix=bt709:out_range=tv,format=yuv420p \
     -c:v libx264 -preset veryfast -crf 21 -colorspace bt709 -color_primaries bt709 \
     -color_trc iec61966-2-1 -color_range tv silent.mp4";

/// The encoder starts with the first frame, so nothing is left if there is none.
pub struct Video {
    /// The header holds the duration, so the encoder needs files in which it can seek.
    folder: Option<TempDir>,
    ffmpeg: Option<Child>,
    frames: usize,
    /// Each sound, and the frame at which it starts.
    cues: Vec<(Cue, usize)>,
}

impl Video {
    pub fn new() -> io::Result<Video> {
        Command::new("ffmpeg").arg("-version").output().map_err(|error| match error.kind() {
            ErrorKind::NotFound => io::Error::other(
                "MP4 needs the program ffmpeg, which is not installed; install it, or export a GIF",
            ),
            _ => io::Error::other(format!("ffmpeg cannot be started: {error}")),
        })?;
        Ok(Video { folder: None, ffmpeg: None, frames: 0, cues: Vec::new() })
    }

    fn folder(&mut self) -> io::Result<&Path> {
        Ok(match &mut self.folder {
            Some(folder) => folder,
            none => none.insert(tempfile::tempdir()?),
        }
        .path())
    }

    /// Starts `ffmpeg` on what will be piped to it.
    fn start(&mut self, arguments: &str) -> io::Result<()> {
        let mut command = Command::new("ffmpeg");
        command.args(["-v", "error"]).args(arguments.split_whitespace());
        self.ffmpeg = Some(command.current_dir(self.folder()?).stdin(Stdio::piped()).spawn()?);
        Ok(())
    }

    fn feed(&mut self, bytes: &[u8]) -> io::Result<()> {
        let pipe =
            self.ffmpeg.as_mut().and_then(|it| it.stdin.as_mut()).ok_or(ErrorKind::BrokenPipe)?;
        pipe.write_all(bytes)
            .map_err(|error| io::Error::other(format!("ffmpeg has stopped ({error})")))
    }

    fn wait(&mut self) -> io::Result<()> {
        match self.ffmpeg.take().map(|mut ffmpeg| ffmpeg.wait()).transpose()? {
            Some(status) if !status.success() => {
                Err(io::Error::other(format!("ffmpeg failed ({status})")))
            }
            _ => Ok(()),
        }
    }

    /// Pipes the sound, a frame's worth at a time.
    fn feed_track(&mut self) -> io::Result<()> {
        let mut cues = std::mem::take(&mut self.cues).into_iter().peekable();
        let mut ahead: Vec<f32> = Vec::new();
        for frame in 0..self.frames {
            while let Some((cue, _)) = cues.next_if(|&(_, start)| start <= frame) {
                let sound = samples(cue);
                ahead.resize(ahead.len().max(sound.len()), 0.0);
                for (sum, sample) in ahead.iter_mut().zip(sound) {
                    *sum += sample;
                }
            }
            ahead.resize(ahead.len().max(SAMPLES_A_FRAME), 0.0);
            let bytes = ahead.drain(..SAMPLES_A_FRAME).flat_map(|it| it.tanh().to_le_bytes());
            self.feed(&bytes.collect::<Vec<u8>>())?;
        }
        Ok(())
    }

    pub fn finish(mut self, out: &mut impl Write) -> io::Result<()> {
        self.wait()?;
        self.start(&format!(
            "-i silent.mp4 -f f32le -ar {SAMPLE_RATE} -ac 1 -i - -c:v copy -c:a aac -movflags +faststart film.mp4"
        ))?;
        self.feed_track()?;
        self.wait()?;
        io::copy(&mut File::open(self.folder()?.join("film.mp4"))?, out).map(drop)
    }
}

impl Drop for Video {
    fn drop(&mut self) {
        if let Some(ffmpeg) = &mut self.ffmpeg {
            ffmpeg.kill().and_then(|()| ffmpeg.wait()).ok();
        }
    }
}

impl FrameSink for Video {
    fn tick(&self) -> Duration {
        Duration::from_secs(1) / FRAMES_A_SECOND
    }

    fn wants_cuts(&self) -> bool {
        false
    }

    fn sound(&mut self, cue: Cue) {
        self.cues.push((cue, self.frames));
    }

    fn add(&mut self, frame: &Picture, ticks: u32) -> io::Result<()> {
        if self.frames == 0 {
            let Picture { width, height, .. } = frame;
            self.start(&format!(
                "-f rawvideo -pix_fmt rgba -s {width}x{height} -r {FRAMES_A_SECOND} -i - {ENCODING}"
            ))?;
        }
        self.frames += ticks as usize;
        (0..ticks).try_for_each(|_| self.feed(&frame.rgba))
    }
}
