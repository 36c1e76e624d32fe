//! Rounds the model to what is worth downloading.

use super::lineage::Lineage;
use super::model::{Model, Weights};
use super::play::Player;
use fastrand::Rng;
use game_2048_coach::expert::outline::ROWS;
use game_2048_coach::expert::weights::{Row, UNIT, encode};
use game_2048_train::random_spawn;

/// A weight is rounded up only from this far into a step: zeros are the cheapest to store.
const ROUNDING_POINT: f32 = 0.6;

/// The file of at most `bytes` that rounds least. `moves` of self-play show which rows matter.
pub fn shrink(model: &mut Model, lineages: &mut [Lineage], moves: usize, bytes: usize) -> Vec<u8> {
    let reads = count_reads(model, lineages, moves);
    let file = |coarseness: f32| {
        // For a given size, the error is least if a step shrinks with the root of the reads.
        let steps = reads.iter().map(|&reads| coarseness / (reads as f32).sqrt());
        encode(&model.rows().iter().zip(steps).map(rounded).collect::<Vec<_>>())
    };
    let (mut too_fine, mut fitting) = (1.0f32, 65_536.0f32);
    while fitting > 1.005 * too_fine {
        let middle = (too_fine * fitting).sqrt();
        *(if file(middle).len() <= bytes { &mut fitting } else { &mut too_fine }) = middle;
    }
    file(fitting)
}

fn rounded((weights, step): (&Weights, f32)) -> Row {
    // Few different steps pack well.
    let shift = (step as u16).saturating_mul(2).max(1).ilog2();
    let numbers = weights.map(|weight| {
        let steps = weight / UNIT / (1 << shift) as f32;
        (steps + (1.0 - ROUNDING_POINT).copysign(steps)) as i16
    });
    Row { shift: shift as u8, numbers }
}

/// How often each row is read for the moves that self-play weighs, the rejected ones included.
fn count_reads(model: &mut Model, lineages: &mut [Lineage], moves: usize) -> Vec<u32> {
    let (player, mut reads) = (Player::default(), vec![0u32; ROWS]);
    let (mut rng, mut dice) = (Rng::with_seed(0), Rng::with_seed(1));
    player.play(model, lineages, moves, &mut rng, |_, steps, _| {
        for step in steps {
            for option in player.slides.all(random_spawn(step.board, &mut dice)) {
                player.outliner.features(option.board).iter().for_each(|&row| reads[row] += 1);
            }
        }
    });
    reads
}
