//! Texel tuning: logistic regression by Adam, with each weight drawn toward its prior.

use super::sample::{Coefficients, SIGMOID_SCALE, TraceSample, sigmoid};
use crate::engine::eval::{COUNT, KING_DANGER_DIVISOR, Weights};

/// Each sample is seen this many times, in no fewer steps than these.
const EPOCHS: usize = 16;
const FEWEST_STEPS: usize = 2_500;
const BATCH: usize = 1_024;
/// The largest step, in centipawns. It shrinks to nothing by the end.
const LEARNING_RATE: f32 = 1.5;
/// How far, in centipawns, a prior is expected to be out; more by a quarter of its own size.
const PRIOR_DEVIATION: f32 = 12.0;
/// Positions of one game are alike, so this many of them are worth one independent result.
const POSITIONS_PER_RESULT: f32 = 5.0;

/// A number for each weight, in the middlegame and in the endgame.
type Params = [[f32; 2]; COUNT];

/// The weights that best predict the samples' targets.
pub fn fit(samples: &mut [TraceSample], priors: &Weights, rng: &mut fastrand::Rng) -> Weights {
    let start: Params =
        std::array::from_fn(|i| <[i32; 2]>::from(priors.at(i)).map(|prior| prior as f32));
    let (mut weights, mut momentum, mut velocity) = (start, [[0.0; 2]; COUNT], [[0.0; 2]; COUNT]);
    let regularization = POSITIONS_PER_RESULT / samples.len().max(1) as f32;
    rng.shuffle(samples);
    let steps = FEWEST_STEPS.max(EPOCHS * samples.len() / BATCH);
    for (step, batch) in (1..=steps).zip(samples.chunks(BATCH).cycle()) {
        let gradients = gradients(batch, &weights);
        let rate =
            LEARNING_RATE * (1.0 - step as f32 / steps as f32) * (step as f32 / 100.0).min(1.0);
        for (i, half) in (0..COUNT).flat_map(|i| [(i, 0), (i, 1)]) {
            let (weight, prior) = (&mut weights[i][half], start[i][half]);
            let deviation = PRIOR_DEVIATION + prior.abs() / 4.0;
            let gradient =
                gradients[i][half] + regularization * (*weight - prior) / (deviation * deviation);
            momentum[i][half] += 0.1 * (gradient - momentum[i][half]);
            velocity[i][half] += 0.01 * (gradient * gradient - velocity[i][half]);
            *weight -= rate * momentum[i][half] / (f32::sqrt(velocity[i][half]) + 1e-9);
        }
    }
    Weights::from_fn(|i| weights[i].map(|weight| weight.round() as i32).into())
}

/// How the batch's mean cross-entropy grows with each weight.
fn gradients(batch: &[TraceSample], weights: &Params) -> Params {
    let mut gradients = [[0.0; 2]; COUNT];
    let sum = |counts: &Coefficients| {
        counts.iter().fold([0.0; 2], |[early, late], &(i, count)| {
            let [middlegame, endgame] = weights[usize::from(i)];
            [early + f32::from(count) * middlegame, late + f32::from(count) * endgame]
        })
    };
    for TraceSample { counts, dangers, phase_weights: [early, late], target } in batch {
        let ([middlegame, endgame], [white, black]) = (sum(counts), dangers.each_ref().map(sum));
        let share = |[danger, _]: [f32; 2]| danger.max(0.0) / KING_DANGER_DIVISOR as f32;
        let middlegame = middlegame + white[0] * share(white) - black[0] * share(black);
        let lead = middlegame * early + (endgame + white[1] - black[1]) * late;
        let error = (sigmoid(lead) - target) / SIGMOID_SCALE / batch.len() as f32;
        let mut backward = |counts: &Coefficients, early: f32, late: f32| {
            for &(i, count) in counts {
                gradients[usize::from(i)][0] += error * f32::from(count) * early;
                gradients[usize::from(i)][1] += error * f32::from(count) * late;
            }
        };
        backward(counts, *early, *late);
        backward(&dangers[0], 2.0 * share(white) * early, *late);
        backward(&dangers[1], -2.0 * share(black) * early, -late);
    }
    gradients
}

#[test]
fn fitting_recovers_the_weights_that_made_the_targets() {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut sample = |_| {
        let (count, phase) = (rng.i16(-8..=8), rng.f32());
        let lead = f32::from(count) * (60.0 * phase + 30.0 * (1.0 - phase));
        let danger = rng.i16(0..=8);
        let lead = lead - phase * (50.0 * f32::from(danger)).powi(2) / KING_DANGER_DIVISOR as f32;
        TraceSample {
            counts: [(7, count)].into(),
            dangers: [[].into(), [(9, danger)].into()],
            phase_weights: [phase, 1.0 - phase],
            target: sigmoid(lead),
        }
    };
    let mut samples: Vec<TraceSample> = (0..20_480).map(&mut sample).collect();
    let fitted = fit(&mut samples, &Weights::from_fn(|_| (40, 10)), &mut rng);
    let (middlegame, endgame) = fitted.at(7);
    assert!((middlegame - 60).abs() <= 2 && (endgame - 30).abs() <= 2, "{middlegame} {endgame}");
    assert_eq!(fitted.at(8), (40, 10));
    assert!((fitted.at(9).0 - 50).abs() <= 2, "{:?}", fitted.at(9));
}
