//! The margins and depths that the search takes from a game. Values are in centipawns, and
//! reductions in 256ths of a ply.

pub struct SearchParams {
    /// How far a ply may be expected to move the evaluation at most.
    pub futility_margin: i32,
    /// The lead for each ply of depth at which a node needs no search.
    pub reverse_futility_margin: i32,
    /// A capture may raise the evaluation by this much, and by `delta_quarters` of its material. It
    /// can bring more than that material, and in an endgame a piece is worth far more.
    pub delta_margin: i32,
    pub delta_quarters: i32,
    /// The quiet moves that are tried besides the square of the depth.
    pub late_move_count: i32,
    /// For each ply of depth, how bad a quiet move's history may be, and how much a capture may lose.
    pub history_margin: i32,
    pub see_margin: i32,
    /// Whether a check that loses too much is pruned, and one that loses nothing extended.
    pub prunes_checks: bool,
    pub extends_checks: bool,
    /// The least late move reduction, and how much less a check or an evasion is reduced.
    pub base_reduction: i32,
    pub check_relief: i32,
    /// The least depth of a singular extension.
    pub singular_depth: i32,
    /// For each ply of depth, what a cutoff adds to a move's history.
    pub history_bonus: i32,
    /// The sum of the correction histories is divided by this.
    pub correction_divisor: i32,
}

impl SearchParams {
    pub const ORTHODOX: SearchParams = SearchParams {
        futility_margin: 80,
        reverse_futility_margin: 64,
        delta_margin: 145,
        delta_quarters: 7,
        late_move_count: 7,
        history_margin: 3_500,
        see_margin: 135,
        prunes_checks: true,
        extends_checks: true,
        base_reduction: 255,
        check_relief: 340,
        singular_depth: 5,
        history_bonus: 400,
        correction_divisor: 17,
    };

    /// For a variant in which a ply moves the evaluation by up to `swing`. The variants have more
    /// moves and more checks than chess, and their exchanges are harder to foresee.
    pub const fn variant(swing: i32) -> SearchParams {
        SearchParams {
            futility_margin: swing * 5 / 6,
            reverse_futility_margin: swing * 2 / 3,
            delta_margin: 60,
            delta_quarters: 8,
            late_move_count: 11,
            history_margin: 4_500,
            see_margin: 190,
            prunes_checks: false,
            extends_checks: false,
            base_reduction: 290,
            check_relief: 270,
            singular_depth: 7,
            history_bonus: 520,
            correction_divisor: 25,
        }
    }
}
