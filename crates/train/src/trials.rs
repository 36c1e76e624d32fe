//! Whether the coach's figure is true and its moves are explained, for simulated people.

use crate::pupil::{PlayedGame, Pupil};
use crate::sample::Sample;
use fastrand::Rng;
use game_2048::{Rank, face_value};
use game_2048_coach::Solver;
use game_2048_coach::advice::Measure;
use game_2048_coach::choices::{Choice, Grade};
use game_2048_coach::habit::Habit;
use game_2048_coach::home::Home;
use game_2048_coach::reason::Reason;
use game_2048_coach::report::GameReport;
use game_2048_coach::review::Review;
use game_2048_coach::transcript::Transcript;
use std::collections::BTreeMap;

/// A steady player finds the coach's move this often, and otherwise plays their own.
pub const STEADY: f32 = 3.0 / 8.0;

/// The home and the dice of a game.
pub fn table(seed: u32, game: usize) -> (Home, Rng) {
    (Home::numbered(game), Rng::with_seed(u64::from(seed) << 32 | game as u64).fork())
}

/// The boards on which the chance said was in one fifth of its range. Both are percentages.
#[derive(Clone, Copy, Default)]
pub struct Band {
    pub said: Sample,
    pub got: Sample,
}

/// The five bands of each tile that the figure was about.
#[derive(Default)]
pub struct Calibration(pub BTreeMap<u64, [Band; 5]>);

impl Calibration {
    /// Plays one game as a steady player.
    pub fn add_game(&mut self, solver: &mut Solver, pupil: Pupil, goal: Rank, table: (Home, Rng)) {
        let ((home, mut rng), mut sayings) = (table, Vec::new());
        let game = pupil.play(home, &mut rng, |board, rng| {
            let advice = (rng.f32() < STEADY).then(|| solver.teach(board, goal))?;
            if let Measure::Makes { tile } = advice.measure()
                && tile > face_value(board.top_rank())
            {
                sayings.push((tile, advice.outlook()));
            }
            advice.best()
        });
        for (tile, chance) in sayings {
            let band = &mut self.0.entry(tile).or_default()[4.min((5.0 * chance) as usize)];
            band.said.add(100.0 * f64::from(chance));
            band.got.add_case(game.top() >= tile);
        }
    }
}

/// How moves were explained. Each mean is a percentage.
#[derive(Default)]
pub struct Explanations {
    /// Nothing is said, or a move is faulted and yet called as good as the best.
    pub unexplained: Sample,
    pub as_good: Sample,
    /// Of those that prefer one move.
    pub by_figure: Sample,
}

impl Explanations {
    pub fn add(&mut self, choice: &Choice) {
        let Some(why) = &choice.why else {
            return self.unexplained.add_case(choice.grade != Grade::Forced);
        };
        let is_as_good = why.reason == Reason::AsGood;
        self.unexplained.add_case(is_as_good && choice.grade > Grade::Good);
        self.as_good.add_case(is_as_good);
        if !is_as_good {
            self.by_figure.add_case(why.reason == Reason::Judged);
        }
    }
}

/// The scores, and the percentage of wins, of a pupil who has adopted these habits.
pub fn with_habits(pupil: Pupil, habits: &[Habit], games: usize, seed: u32) -> (Sample, Sample) {
    let (mut scores, mut wins) = <(Sample, Sample)>::default();
    for number in 0..games {
        let (home, mut rng) = table(seed, number);
        let game = pupil.play(home, &mut rng, |board, _| Habit::allowed(habits, board));
        scores.add(game.score.into());
        wins.add_case(game.top() >= 2048);
    }
    (scores, wins)
}

impl PlayedGame {
    pub fn review(&self, solver: &mut Solver, goal: Rank) -> GameReport {
        let game = Transcript::new(&self.boards, &self.moves, goal).expect("it is a game");
        let mut review = Review::new(game);
        while review.advance(solver) {}
        review.report()
    }

    pub fn top(&self) -> u64 {
        self.boards.last().map_or(0, |board| face_value(board.top_rank()))
    }
}
