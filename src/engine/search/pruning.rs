//! Which late moves are pruned, and which are reduced.

use super::Node;
use super::picker::MoveStage;
use crate::engine::eval::Evaluate;
use crate::rules::Move;

/// What is known of a node before its moves are tried.
#[derive(Clone, Copy)]
pub struct NodeInfo {
    pub key: u64,
    /// The digest of the TT move, or 0.
    pub tt_move: u16,
    pub tt_move_use: TtMoveUse,
    /// Whether that move has turned out to be a capture.
    pub is_tt_capture: bool,
    /// The corrected evaluation.
    pub static_eval: i32,
    /// Whether that is better than on this side's last turn.
    pub is_improving: bool,
    /// In check, or choosing: every move must be looked at.
    pub is_forced: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TtMoveUse {
    /// It is searched this many plies deeper.
    Extended(i32),
    /// It is left out, to learn whether it is singular.
    Excluded,
}

/// A move that is not the first.
#[derive(Clone, Copy)]
pub struct LateMove {
    pub stage: MoveStage,
    /// Its place in the order, from 1.
    pub move_count: i32,
    /// Whether it gives check, or what stands for check.
    pub gives_check: bool,
    /// Whether several of its siblings have just been refuted.
    pub follows_cutoffs: bool,
}

/// Sixteen times the natural logarithm, near enough.
#[inline]
fn log(n: i32) -> i32 {
    const SMALL: [i32; 16] = [0, 0, 11, 18, 22, 26, 29, 31, 33, 35, 37, 38, 40, 41, 42, 43];
    if n < 16 { SMALL[n as usize] } else { SMALL[(n as usize / 4).min(15)] + 22 }
}

/// The late move reduction for depth and move count alone, in 256ths of a ply.
#[inline]
pub fn base_reduction<G: Evaluate>(depth: i32, move_count: i32) -> i32 {
    G::SEARCH.base_reduction + log(depth) * log(move_count) / 2
}

impl NodeInfo {
    /// Whether to give up the quiet moves from this one on.
    #[inline]
    pub fn skips_quiets<G: Evaluate>(self, node: Node, move_count: i32) -> bool {
        // Late move pruning.
        let max_count =
            (G::SEARCH.late_move_count + node.depth * node.depth) >> u32::from(!self.is_improving);
        // Futility pruning.
        let is_futile = node.depth <= 4
            && self.static_eval + G::SEARCH.futility_margin * (node.depth + 1) <= node.alpha;
        !node.is_pv() && (move_count > max_count || is_futile)
    }
}

impl LateMove {
    /// Whether the move is too slow, or gives away too much, to be worth a search.
    #[inline]
    pub fn is_pruned<G: Evaluate>(
        self,
        position: &G,
        mv: Move,
        node: Node,
        info: NodeInfo,
    ) -> bool {
        match self.stage {
            _ if self.gives_check && !G::SEARCH.prunes_checks => false,
            MoveStage::Quiet(history) if !self.gives_check => {
                let reduction =
                    (base_reduction::<G>(node.depth, self.move_count) - history / 32) / 256;
                let depth = (node.depth - reduction).max(0);
                let margin = G::SEARCH.futility_margin * (2 * depth + 3) / 2;
                // History pruning, then futility pruning and SEE pruning at the reduced depth.
                node.depth <= 4 && history < -G::SEARCH.history_margin * node.depth
                    || depth <= 7 && info.static_eval + margin <= node.alpha
                    || depth <= 7 && !position.see_ge(mv, -22 * depth * depth)
            }
            // SEE pruning.
            _ => node.depth <= 8 && !position.see_ge(mv, -G::SEARCH.see_margin * node.depth),
        }
    }

    /// Late move reductions: by how many plies less the move is searched at first.
    #[inline]
    pub fn reduction<G: Evaluate>(self, node: Node, info: NodeInfo) -> i32 {
        let for_stage = match self.stage {
            MoveStage::Good => 512,
            MoveStage::Killer | MoveStage::BadCapture => 230,
            MoveStage::Quiet(history) => history / 23,
        };
        let reduction = base_reduction::<G>(node.depth, self.move_count) - for_stage
            + 240 * i32::from(!info.is_improving)
            + 340 * i32::from(node.is_cut)
            + 256 * i32::from(info.is_tt_capture)
            + 256 * i32::from(self.follows_cutoffs)
            - 230 * i32::from(node.is_pv())
            - G::SEARCH.check_relief * i32::from(self.gives_check || info.is_forced);
        (reduction / 256).max(0)
    }
}
