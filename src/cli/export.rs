//! `export`: renders a record, or the moves given, with no display.

use std::ops::RangeInclusive;
use std::path::PathBuf;

use super::setup::Line;
use super::{Failure, files};
use crate::app::export::{ExportRequest, LONGEST_SIDE, Medium, export};
use crate::record::Record;

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum View {
    /// From a player's seat
    Seat,
    /// From straight above
    Top,
}

#[derive(clap::Args)]
pub struct Args {
    /// RON, PGN or a score sheet
    #[arg(conflicts_with_all = ["position", "moves"])]
    file: Option<PathBuf>,
    /// The file to write: X.png, X.gif or X.mp4
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    #[command(flatten)]
    line: Line,
    /// Which game of the file, counted from 1
    #[arg(long, value_name = "N", requires = "file")]
    number: Option<usize>,
    /// The position after this many plies, or a range of them for a film
    #[arg(long, value_name = "N|A..B", allow_hyphen_values = true)]
    ply: Option<String>,
    /// In pixels
    #[arg(long, value_name = "WxH", allow_hyphen_values = true)]
    size: Option<String>,
    #[arg(long, value_enum, default_value = "seat")]
    view: View,
    /// From Black's side
    #[arg(long)]
    flip: bool,
    /// Only the board: a film with no cards, captions or camera moves
    #[arg(long)]
    bare: bool,
    /// Print how many percent of a film are done, a line at a time
    #[arg(long)]
    progress: bool,
}

fn size(text: &str) -> Result<(u32, u32), String> {
    let side = |text: &str| text.parse().ok().filter(|side| (1..=LONGEST_SIDE).contains(side));
    let sides =
        text.split_once(['x', 'X']).and_then(|(width, height)| side(width).zip(side(height)));
    sides.ok_or_else(|| {
        format!("the size cannot be {text:?}: give WxH, each from 1 to {LONGEST_SIDE}")
    })
}

/// A film of one ply shows the move that led to it.
fn plies(text: &str, last: usize, medium: Medium) -> Result<RangeInclusive<usize>, String> {
    let refuse = |cause: &str| format!("--ply cannot be {text:?}: {cause}");
    let ply = |text: &str| {
        let ply = text.parse().ok().filter(|&ply| ply <= last);
        ply.ok_or_else(|| refuse(&format!("this game has the plies 0 to {last}")))
    };
    match text.split_once("..") {
        None => ply(text).map(|ply: usize| ply.saturating_sub(1)..=ply),
        Some(_) if medium == Medium::Png => Err(refuse("a picture shows one ply")),
        Some((from, to)) => match (ply(from)?, ply(to)?) {
            (from, to) if from > to => Err(refuse("the range runs backwards")),
            (from, to) => Ok(from..=to),
        },
    }
}

pub fn run(args: &Args) -> Result<(), Failure> {
    let name = args.out.display();
    let medium = Medium::of_path(&args.out)
        .ok_or_else(|| Failure::input(format!("{name} must end in .png, .gif or .mp4")))?;
    let size =
        args.size.as_deref().map_or(Ok(medium.default_size()), size).map_err(Failure::input)?;
    let record = match &args.file {
        Some(file) => {
            files::refuse_overwrite(file, &args.out)?;
            files::one_game(file, &args.line.start.game.spec()?, args.number.unwrap_or(1))?
        }
        None => args.line.record()?,
    };
    let last = record.line(Record::ROOT).count() - 1;
    let plies = args.ply.as_deref().map_or(Ok(0..=last), |text| plies(text, last, medium));
    let plies = plies.map_err(Failure::input)?;
    let request = ExportRequest {
        record,
        plies,
        size,
        from_above: args.view == View::Top,
        flipped: args.flip,
        is_bare: args.bare,
    };
    export(&request, medium, &args.out, args.progress)
        .map_err(|error| Failure::input(format!("cannot write {name}: {error}")))
}
