//! Cuts the model down to what is worth downloading.

use crate::model::{Model, WEIGHTS, weight_indexes};
use crate::play::Player;
use game_2048_coach::bitboard::{Slides, random_spawn};
use game_2048_coach::tuples::{STEMS, TIPS, read};
use game_2048_coach::weights::{MAX_CORRECTED_STEMS, STEP, Stem};

const SAMPLE_MOVES: usize = 12_000_000;
const SAMPLE_SEED: u64 = 0;

/// Keeps the `count` corrections that matter most: those that are read often and are large.
pub fn prune(model: &Model, slides: &Slides, count: usize) -> Vec<Stem> {
    let visits = count_visits(model, slides);
    let weight = |index: usize| model.weights[index].get();
    let corrections_of = |stem: usize| STEMS + stem * TIPS..STEMS + (stem + 1) * TIPS;
    // Each stem takes over its corrections' mean, which is the best guess for those that go.
    let means: Vec<f32> = (0..STEMS)
        .map(|stem| {
            let say = |index: usize| (visits[index] as f32).min(20.0);
            let total: f32 = corrections_of(stem).map(say).sum();
            corrections_of(stem).map(|index| say(index) * weight(index)).sum::<f32>()
                / total.max(1.0)
        })
        .collect();
    let correction = |index: usize| weight(index) - means[(index - STEMS) / TIPS];

    let mut ranked: Vec<_> = (STEMS..WEIGHTS).filter(|&index| visits[index] > 0).collect();
    let importance = |index: usize| visits[index] as f32 * correction(index).abs();
    ranked.sort_by_cached_key(|&index| std::cmp::Reverse(importance(index).to_bits()));

    // Memory allows only so many stems to have corrections.
    let mut stem_importance = vec![0.0f32; STEMS];
    for &index in ranked.iter().take(count) {
        stem_importance[(index - STEMS) / TIPS] += importance(index);
    }
    let mut sorted = stem_importance.clone();
    sorted.sort_by(|a, b| b.total_cmp(a));
    ranked.retain(|&index| stem_importance[(index - STEMS) / TIPS] > sorted[MAX_CORRECTED_STEMS]);

    let quantised = |weight: f32| (weight / STEP).round() as i16;
    let mut stems: Vec<_> = (0..STEMS)
        .map(|stem| Stem { weight: quantised(weight(stem) + means[stem]), corrections: Vec::new() })
        .collect();
    for index in ranked.into_iter().take(count) {
        let kept = &mut stems[(index - STEMS) / TIPS].corrections;
        if kept.len() < 255 {
            kept.push(((index % TIPS) as u8, quantised(correction(index))));
        }
    }
    stems.iter_mut().for_each(|stem| stem.corrections.sort_unstable());
    stems
}

/// Makes the model play as the weights file will.
pub fn apply(stems: &[Stem], model: &Model) {
    model.weights.iter().for_each(|weight| weight.set(0.0));
    for (index, stem) in stems.iter().enumerate() {
        model.weights[index].set(f32::from(stem.weight) * STEP);
        for &(tip, correction) in &stem.corrections {
            model.weights[STEMS + index * TIPS + usize::from(tip)]
                .set(f32::from(correction) * STEP);
        }
    }
}

/// How often each weight is read for the moves that self-play weighs, the rejected ones included.
fn count_visits(model: &Model, slides: &Slides) -> Vec<u32> {
    let mut player = Player::new(model, slides, SAMPLE_SEED);
    player.scout();
    let mut rng = fastrand::Rng::with_seed(SAMPLE_SEED);
    let (mut visits, mut moves) = (vec![0u32; WEIGHTS], 0);
    while moves < SAMPLE_MOVES {
        let (stretch, _) = player.play();
        moves += stretch.len();
        for after in stretch {
            for option in slides.all(random_spawn(after.board, &mut rng)) {
                for index in read(option.board).into_iter().flat_map(weight_indexes) {
                    visits[index] += 1;
                }
            }
        }
    }
    visits
}
