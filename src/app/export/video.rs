//! Writes an MP4 by piping frames through `ffmpeg`.

use std::fs::File;
use std::io::{self, ErrorKind, Write};
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use tempfile::TempPath;

use super::sink::FrameSink;
use crate::art::flat::Picture;

const FRAMES_A_SECOND: u32 = 25;

/// H.264 with even sides in 4:2:0, which every player takes. The colours are converted by the
/// matrix that the tags name, and the index stands first.
const ENCODING: &str = "-vf pad=ceil(iw/2)*2:ceil(ih/2)*2,scale=out_color_matrix=bt709:out_range=tv,format=yuv420p \
    -c:v libx264 -colorspace bt709 -color_primaries bt709 -color_trc iec61966-2-1 -color_range tv \
    -movflags +faststart -f mp4 -y";

/// The encoder starts with the first frame, so nothing is left if there is none.
pub struct Video(Option<(Child, TempPath)>);

impl Video {
    pub fn new() -> io::Result<Video> {
        Command::new("ffmpeg").arg("-version").output().map_err(|error| match error.kind() {
            ErrorKind::NotFound => io::Error::other(
                "MP4 needs the program ffmpeg, which is not installed; install it, or export a GIF",
            ),
            _ => io::Error::other(format!("ffmpeg cannot be started: {error}")),
        })?;
        Ok(Video(None))
    }

    fn start(&Picture { width, height, .. }: &Picture) -> io::Result<(Child, TempPath)> {
        // The header holds the duration, so the encoder needs a file in which it can seek.
        let path = tempfile::NamedTempFile::new()?.into_temp_path();
        let input = format!(
            "-v error -f rawvideo -pix_fmt rgba -s {width}x{height} -r {FRAMES_A_SECOND} -i -"
        );
        let mut command = Command::new("ffmpeg");
        command.args(input.split_whitespace()).args(ENCODING.split_whitespace()).arg(&path);
        Ok((command.stdin(Stdio::piped()).spawn()?, path))
    }

    pub fn finish(mut self, out: &mut impl Write) -> io::Result<()> {
        let Some((mut ffmpeg, path)) = self.0.take() else { return Ok(()) };
        match ffmpeg.wait()? {
            status if status.success() => io::copy(&mut File::open(path)?, out).map(drop),
            status => Err(io::Error::other(format!("ffmpeg failed ({status})"))),
        }
    }
}

impl Drop for Video {
    fn drop(&mut self) {
        if let Some((ffmpeg, _)) = &mut self.0 {
            ffmpeg.kill().and_then(|()| ffmpeg.wait()).ok();
        }
    }
}

impl FrameSink for Video {
    fn tick(&self) -> Duration {
        Duration::from_secs(1) / FRAMES_A_SECOND
    }

    fn add(&mut self, frame: &Picture, ticks: u32) -> io::Result<()> {
        let (ffmpeg, _) = match &mut self.0 {
            Some(started) => started,
            none => none.insert(Video::start(frame)?),
        };
        let pipe = ffmpeg.stdin.as_mut().ok_or(ErrorKind::BrokenPipe)?;
        (0..ticks)
            .try_for_each(|_| pipe.write_all(&frame.rgba))
            .map_err(|error| io::Error::other(format!("ffmpeg has stopped ({error})")))
    }
}
