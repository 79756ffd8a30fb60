//! How long the computer seems to think, as an answer that comes at once feels like a machine's.

use std::time::Duration;

use crate::engine::material_lead;
use crate::record::Record;
use crate::session::Session;

const SHORTEST: Duration = Duration::from_millis(300);
const LONGEST: Duration = Duration::from_millis(1_800);

/// The least time for the move at the game's head. Few legal moves, the opening and a capture to answer
/// make it short. `luck` is from 0 to 1.
pub fn moment(session: &Session, now: Duration, luck: f32) -> Duration {
    let (position, record) = (session.position(), session.record());
    let moves = position.moves();
    let [before, after] = [record.parent(session.head()).unwrap_or(Record::ROOT), session.head()]
        .map(|node| material_lead(record.position(node)));
    let doubt = (moves.len() as f32 / 30.0).min(1.0)
        * (position.state().number as f32 / 8.0).min(1.0)
        * if before == after { 1.0 } else { 0.4 };
    let moment = SHORTEST + (LONGEST - SHORTEST).mul_f32(doubt * (0.3 + 0.7 * luck));
    session.until_flag(now).map_or(moment, |left| moment.min(left / 100))
}
