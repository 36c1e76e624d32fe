//! Picks the few moves of a game that are worth a look.

const USUALLY_SHOWN: usize = 3;
/// A long game has one more for each so many moves, up to the most.
const MOVES_A_CARD: usize = 5000;
const MOST_SHOWN: usize = 8;
/// One slip brings on more. Those this near to a card are its echoes.
const REACH: usize = 10;
/// By these last moves a game is usually lost already, so they get one card besides the last move's.
const ENDING: usize = 30;

/// A slip, or a good move with bad luck after it.
#[derive(Clone, Copy)]
pub struct Candidate {
    /// The move's index.
    pub at: usize,
    /// How far the chart fell.
    pub drop: f32,
    /// The same, or what the move gave away if a kind tile made up for it.
    pub cost: f32,
    pub is_luck: bool,
    /// It ended the game, and another move need not have.
    pub is_avoidable_end: bool,
    /// A slip where the odds are exact.
    pub is_endgame_slip: bool,
}

/// In the order of the game. An avoidable end and the largest drop are always among them, and
/// next come the slips in endgames.
pub fn pick(mut candidates: Vec<Candidate>, moves: usize) -> Vec<Candidate> {
    candidates
        .sort_by(|a, b| b.is_endgame_slip.cmp(&a.is_endgame_slip).then(b.cost.total_cmp(&a.cost)));
    let steepest = candidates.iter().max_by(|a, b| a.drop.total_cmp(&b.drop)).map(|card| card.at);
    let (mut shown, mut rest): (Vec<_>, Vec<_>) =
        candidates.into_iter().partition(|card| card.is_avoidable_end || Some(card.at) == steepest);
    let is_late = |card: &Candidate| card.at + ENDING >= moves && !card.is_avoidable_end;
    while shown.len() < MOST_SHOWN.min(USUALLY_SHOWN + moves / MOVES_A_CARD) {
        rest.retain(|next| {
            // Bad luck does not excuse a slip whose cost is known exactly.
            let mut rivals = shown.iter().filter(|other| !(other.is_luck && next.is_endgame_slip));
            !rivals.any(|other| {
                next.at.abs_diff(other.at) <= REACH
                    || (next.is_luck && other.is_luck)
                    || (is_late(next) && is_late(other))
            })
        });
        let Some(&next) = rest.first() else { break };
        shown.push(next);
    }
    shown.sort_by_key(|card| card.at);
    shown
}
