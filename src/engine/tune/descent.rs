//! Texel tuning: logistic regression by Adam, with each weight drawn toward its prior.

use crate::engine::eval::{COUNT, Coefficients, KING_DANGER_DIVISOR, Trace, Weights};
use crate::engine::train::{SIGMOID_SCALE, sigmoid};

/// Each sample is seen this many times.
const EPOCHS: usize = 8;
/// The samples are split into at least this many batches, of at most this size.
const FEWEST_BATCHES: usize = 300;
const LARGEST_BATCH: usize = 1_024;
/// The largest step, in centipawns. It shrinks to nothing by the end.
const LEARNING_RATE: f32 = 1.5;
/// How far, in centipawns, a prior is expected to be out; more by a quarter of its own size.
const PRIOR_DEVIATION: f32 = 12.0;
/// How many independent results one position's target is worth.
const RESULTS_PER_POSITION: f32 = 1.0;

/// A number for each weight, in the middlegame and in the endgame.
pub type Params = [[f32; 2]; COUNT];

/// The weights that best predict the samples' targets. These are asked for anew in each epoch, with
/// the weights so far from the second on.
pub fn fit(
    traces: &[Trace],
    targets: impl Fn(Option<&Params>) -> Vec<f32>,
    priors: &Weights,
    rng: &mut fastrand::Rng,
) -> Weights {
    let start: Params =
        std::array::from_fn(|i| <[i32; 2]>::from(priors.at(i)).map(|prior| prior as f32));
    let (mut weights, mut momentum, mut velocity) = (start, [[0.0; 2]; COUNT], [[0.0; 2]; COUNT]);
    let regularization = 1.0 / (RESULTS_PER_POSITION * traces.len() as f32);
    let batch_size = (traces.len() / FEWEST_BATCHES).clamp(1, LARGEST_BATCH);
    let (mut step, steps) = (0, EPOCHS * traces.len().div_ceil(batch_size));
    for epoch in 0..EPOCHS {
        let mut examples: Vec<_> =
            traces.iter().zip(targets((epoch > 0).then_some(&weights))).collect();
        rng.shuffle(&mut examples);
        for batch in examples.chunks(batch_size) {
            step += 1;
            let gradients = gradients(batch, &weights);
            let rate =
                LEARNING_RATE * (1.0 - step as f32 / steps as f32) * (step as f32 / 100.0).min(1.0);
            for i in 0..COUNT {
                for half in 0..2 {
                    let (weight, prior) = (&mut weights[i][half], start[i][half]);
                    let deviation = PRIOR_DEVIATION + prior.abs() / 4.0;
                    let pull = regularization * (*weight - prior) / (deviation * deviation);
                    // The tiny part keeps the means from becoming denormal, which is slow.
                    let gradient = gradients[i][half] + pull + 1e-15;
                    momentum[i][half] += 0.1 * (gradient - momentum[i][half]);
                    velocity[i][half] += 0.01 * (gradient * gradient - velocity[i][half]);
                    *weight -= rate * momentum[i][half] / (f32::sqrt(velocity[i][half]) + 1e-9);
                }
            }
        }
    }
    Weights::from_fn(|i| weights[i].map(|weight| weight.round() as i32).into())
}

/// A position's value for the side to move.
pub fn lead(trace: &Trace, weights: &Params) -> f32 {
    forward(trace, weights).0
}

/// That value, and for each side the share of its king danger that counts in the middlegame.
fn forward(trace: &Trace, weights: &Params) -> (f32, [f32; 2]) {
    let sum = |counts: &Coefficients| {
        counts.iter().fold([0.0; 2], |[early, late], &(i, count)| {
            let [middlegame, endgame] = weights[usize::from(i)];
            [early + f32::from(count) * middlegame, late + f32::from(count) * endgame]
        })
    };
    let ([middlegame, endgame], [ours, theirs]) =
        (sum(&trace.counts), trace.dangers.each_ref().map(sum));
    let shares = [ours, theirs].map(|[danger, _]| danger.max(0.0) / KING_DANGER_DIVISOR as f32);
    let middlegame = middlegame + ours[0] * shares[0] - theirs[0] * shares[1];
    let [early, late] = trace.phase_weights;
    (middlegame * early + (endgame + ours[1] - theirs[1]) * late, shares)
}

/// How the batch's mean cross-entropy grows with each weight.
fn gradients(batch: &[(&Trace, f32)], weights: &Params) -> Params {
    let mut gradients = [[0.0; 2]; COUNT];
    for &(trace, target) in batch {
        let ((lead, shares), [early, late]) = (forward(trace, weights), trace.phase_weights);
        let error = (sigmoid(lead) - target) / SIGMOID_SCALE / batch.len() as f32;
        let mut backward = |counts: &Coefficients, early: f32, late: f32| {
            let (early, late) = (error * early, error * late);
            for &(i, count) in counts {
                gradients[usize::from(i)][0] += f32::from(count) * early;
                gradients[usize::from(i)][1] += f32::from(count) * late;
            }
        };
        backward(&trace.counts, early, late);
        backward(&trace.dangers[0], 2.0 * shares[0] * early, late);
        backward(&trace.dangers[1], -2.0 * shares[1] * early, -late);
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
        let trace = Trace {
            counts: [(7, count)].into(),
            dangers: [[].into(), [(9, danger)].into()],
            phase_weights: [phase, 1.0 - phase],
        };
        (trace, sigmoid(lead))
    };
    let (traces, targets): (Vec<Trace>, Vec<f32>) = (0..20_480).map(&mut sample).unzip();
    let fitted = fit(&traces, |_| targets.clone(), &Weights::from_fn(|_| (40, 10)), &mut rng);
    let (middlegame, endgame) = fitted.at(7);
    assert!((middlegame - 60).abs() <= 2 && (endgame - 30).abs() <= 2, "{middlegame} {endgame}");
    assert_eq!(fitted.at(8), (40, 10));
    assert!((fitted.at(9).0 - 50).abs() <= 2, "{:?}", fitted.at(9));
}
