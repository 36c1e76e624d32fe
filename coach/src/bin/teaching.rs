//! Measures how much the coach helps simulated people whom the teacher never met, beside the expert.

use argh::FromArgs;
use fastrand::Rng;
use game_2048::{Board, Direction};
use game_2048_coach::bitboard::{Slides, from_ranks};
use game_2048_coach::home::{Home, seats, unseats};
use game_2048_coach::report::GameReport;
use game_2048_coach::review::Review;
use game_2048_coach::simulation::{PlayedGame, Pupil, Sample, School, random_move};
use game_2048_coach::{Level, Network, Solver, TEACHER_WEIGHTS, Teacher, WEIGHTS};
use std::path::PathBuf;

const HINT_RATE: f32 = 0.1;
const PLAY_OUTS: usize = 40;
const SLIP_RATES: [f32; 3] = [0.4, 0.2, 0.0];
const CORNERS: [&str; 4] = ["top left", "top right", "bottom left", "bottom right"];
const LEVELS: [Level; 2] = [Level::Quick, Level::Teach];

/// Print a table of how hints and reviews serve the held-out schools, with standard errors.
#[derive(FromArgs)]
struct Options {
    /// games for each score, spread evenly over the corners
    #[argh(option, default = "2000")]
    games: usize,
    /// games for each figure about turning points
    #[argh(option, default = "160")]
    reviews: usize,
    /// games for each accuracy
    #[argh(option, default = "24")]
    accuracies: usize,
    /// seed of the games; tune on other seeds than the default
    #[argh(option, default = "2048")]
    seed: u32,
    /// a teacher's file to try in place of the shipped one
    #[argh(option)]
    weights: Option<PathBuf>,
}

struct Bench<'a> {
    solver: Solver<'a>,
    options: Options,
}

fn row(measure: &str, cells: [String; 2]) {
    println!("| {measure} | {} |", cells.join(" | "));
}

impl Bench<'_> {
    /// The home and the dice of a game.
    fn table(seed: u32, game: usize) -> (Home, Rng) {
        (Home::numbered(game), Rng::with_seed(u64::from(seed) << 32 | game as u64).fork())
    }

    /// The scores in each corner, and whether each hint that could have kept the corner did not.
    fn hinted(&mut self, pupil: Pupil, level: Option<Level>) -> ([Sample; 4], Sample) {
        let (mut scores, mut unseated) = <([Sample; 4], Sample)>::default();
        for number in 0..self.options.games {
            let (home, mut rng) = Self::table(self.options.seed, number);
            let game = pupil.play(home, &mut rng, |board, rng| {
                let level = level.filter(|_| rng.f32() < HINT_RATE)?;
                let hint = self.solver.suggest(board, level).best()?;
                let keeps = |way| board.slid(way).is_some_and(|(after, _)| !unseats(board, &after));
                if seats(board).next().is_some() && Direction::ALL.into_iter().any(keeps) {
                    unseated.add_case(!keeps(hint));
                }
                Some(hint)
            });
            scores[number % 4].add(game.score.into());
        }
        (scores, unseated)
    }

    fn hints(&mut self, pupil: Pupil) {
        let (school, (alone, _)) = (pupil.school, self.hinted(pupil, None));
        let hinted = LEVELS.map(|level| self.hinted(pupil, Some(level)));
        let overall: Sample = alone.into_iter().sum();
        row(
            &format!("{school:?}: score with a hint on one move in ten (alone {overall:.0})"),
            hinted.map(|(scores, _)| scores.into_iter().sum::<Sample>().gain_over(&overall)),
        );
        for (at, corner) in CORNERS.iter().enumerate() {
            row(&format!("… {corner}"), hinted.map(|(scores, _)| scores[at].gain_over(&alone[at])));
        }
        let measure = format!("{school:?}: % of hints that unseat the top tile needlessly");
        row(&measure, hinted.map(|(_, unseated)| format!("{unseated:.2}")));
    }

    /// Reviews the pupil's games, in which `meddle` may choose the moves.
    fn reviewed(
        &mut self,
        pupil: Pupil,
        level: Level,
        games: usize,
        meddle: fn(&Board, &mut Rng) -> Option<Direction>,
        mut visit: impl FnMut(&PlayedGame, GameReport, Home, &mut Rng),
    ) {
        for number in 0..games {
            let (home, mut rng) = Self::table(self.options.seed, number);
            let game = pupil.play(home, &mut rng, meddle);
            let mut review = Review::new(&game.boards, &game.moves).expect("it is a game");
            while review.advance(&mut self.solver, level) {}
            visit(&game, review.report(), home, &mut rng);
        }
    }

    fn turning_points(&mut self, pupil: Pupil) {
        let shares = LEVELS.map(|level| {
            let mut helped = Sample::default();
            self.reviewed(
                pupil,
                level,
                self.options.reviews,
                |_, _| None,
                |game, report, home, rng| {
                    for point in report.turning_points.iter().filter(|point| point.luck.is_none()) {
                        let view = home.view(&game.boards[point.cursor]).expect("it is 4×4");
                        let slides = pupil.slides.all(from_ranks(view));
                        let [better, played] = [point.best, point.played].map(|way| {
                            let after = slides[home.seen(way.0) as usize];
                            (0..PLAY_OUTS).map(|_| pupil.play_out(after, rng)).sum::<u32>()
                        });
                        helped.add_case(better > played);
                    }
                },
            );
            format!("{helped:.1}")
        });
        row(
            &format!("{:?}: % of turning points where the better move helps", pupil.school),
            shares,
        );
    }

    fn accuracy(
        &mut self,
        who: &str,
        pupil: Pupil,
        meddle: fn(&Board, &mut Rng) -> Option<Direction>,
    ) {
        let accuracies = LEVELS.map(|level| {
            let mut accuracy = Sample::default();
            self.reviewed(pupil, level, self.options.accuracies, meddle, |_, report, _, _| {
                accuracy.add(report.accuracy.into())
            });
            format!("{accuracy:.1}")
        });
        row(&format!("{who}: accuracy"), accuracies);
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let options: Options = argh::from_env();
    let file = options.weights.as_ref().map_or(Ok(TEACHER_WEIGHTS.to_vec()), std::fs::read)?;
    let teacher = Teacher::from_weights(&file).ok_or("that is not a teacher's file")?;
    let network = Network::from_weights(WEIGHTS).ok_or("the expert's file is broken")?;
    let (slides, mut bench) =
        (Slides::default(), Bench { solver: Solver::new(&network, &teacher), options });

    println!("| Measure | Expert (`quick`) | Teacher (`teach`) |\n| --- | --- | --- |");
    for school in School::HELD_OUT {
        let pupil = Pupil::new(&slides, school);
        bench.hints(pupil);
        bench.turning_points(pupil);
        for slips in SLIP_RATES {
            let who = format!("{school:?}, slipping on {:.0}% of moves", 100.0 * slips);
            bench.accuracy(&who, Pupil { slips, ..pupil }, |_, _| None);
        }
    }
    bench.accuracy("Random play", Pupil::new(&slides, School::Tidy), random_move);
    Ok(())
}
