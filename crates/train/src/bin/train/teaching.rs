//! Measures the coach on simulated people whom the teacher never met.

use crate::learning::{self, each_school};
use argh::FromArgs;
use fastrand::Rng;
use game_2048::{Board, Direction, Rank, face_value};
use game_2048_coach::bitboard::{Slides, from_ranks};
use game_2048_coach::chance::{danger, slides};
use game_2048_coach::choices::Choices;
use game_2048_coach::gist::Gist;
use game_2048_coach::home::Home;
use game_2048_coach::report::{GameReport, TurningPoint};
use game_2048_coach::{Solver, TEACHER_WEIGHTS, Teacher};
use game_2048_train::trials::{Band, Calibration, Explanations, table};
use game_2048_train::{PlayedGame, Pupil, Sample, School, random_move};
use std::path::PathBuf;

const GOAL: Rank = 11;
const LOWER_GOAL: Rank = 9;
const HINT_RATE: f32 = 0.1;
const PLAY_OUTS: usize = 40;
const SLIP_RATES: [f32; 3] = [0.4, 0.2, 0.0];

/// Print tables of how lessons, hints and reviews serve the held-out schools, with standard errors.
#[derive(FromArgs)]
#[argh(subcommand, name = "teaching")]
pub struct Options {
    /// games for each score and each chance, spread evenly over the corners
    #[argh(option, default = "2000")]
    games: usize,
    /// games in which every board gets a hint, and which are then reviewed
    #[argh(option, default = "300")]
    reviews: usize,
    /// games for each set of habits, of which a fifth are also diagnosed
    #[argh(option, default = "1000")]
    learners: usize,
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

type Meddler = fn(&Board, &mut Rng) -> Option<Direction>;

/// One school's column of the table.
struct Column<'a> {
    solver: Solver<'a>,
    pupil: Pupil<'a>,
    options: &'a Options,
    rows: Vec<(String, String)>,
}

impl Column<'_> {
    fn row(&mut self, measure: impl Into<String>, figure: String) {
        self.rows.push((measure.into(), figure));
    }

    /// The scores, and the percentage of wins.
    fn hinted(&mut self, rate: f32) -> (Sample, Sample) {
        let (mut scores, mut wins) = <(Sample, Sample)>::default();
        for number in 0..self.options.games {
            let (home, mut rng) = table(self.options.seed, number);
            let game = self.pupil.play(home, &mut rng, |board, rng| {
                let advice = (rng.f32() < rate).then(|| self.solver.teach(board, GOAL));
                let gist = advice.and_then(|advice| Gist::of(&Choices::new(board, advice)));
                Direction::ALL
                    .into_iter()
                    .filter(move |&way| gist.as_ref().is_some_and(|gist| gist.allows(way)))
            });
            scores.add(game.score.into());
            wins.add_case(game.top() >= face_value(GOAL));
        }
        (scores, wins)
    }

    fn gains(&mut self) {
        let [(alone, wins_alone), (hinted, wins)] = [0.0, HINT_RATE].map(|rate| self.hinted(rate));
        self.row("Alone: score; % of wins", format!("{alone:.0}; {wins_alone:.1}"));
        let gain = hinted.gain_over(&alone);
        self.row("With a hint on one move in ten", format!("{gain}; {wins:.1}"));
    }

    fn chances(&mut self, goal: Rank) -> Calibration {
        let mut calibration = Calibration::default();
        for number in 0..self.options.games {
            let table = table(self.options.seed, number);
            calibration.add_game(&mut self.solver, self.pupil, goal, table);
        }
        calibration
    }

    fn review(&mut self, pupil: Pupil, number: usize, meddle: Meddler) -> (PlayedGame, GameReport) {
        let (home, mut rng) = table(self.options.seed, number);
        let game = pupil.play(home, &mut rng, meddle);
        let report = game.review(&mut self.solver, GOAL);
        (game, report)
    }

    /// Whether the same player scores more after the better move.
    fn helps(&self, board: &Board, point: &TurningPoint, (home, mut rng): (Home, Rng)) -> bool {
        let slides = self.pupil.slides.all(from_ranks(home.view(board).expect("it is 4×4")));
        let [better, played] = [point.board.best, point.board.slip].map(|way| {
            let after = slides[home.seen(way.0) as usize];
            (0..PLAY_OUTS).map(|_| self.pupil.play_out(after, &mut rng)).sum::<u32>()
        });
        better > played
    }

    fn reasons(&mut self) {
        let [mut hints, mut cards, mut tries] = <[Explanations; 3]>::default();
        let (mut deadly, mut helped, mut exercises) = (0, Sample::default(), Sample::default());
        for number in 0..self.options.reviews {
            let (game, report) = self.review(self.pupil, number, |_, _| None);
            for board in &game.boards {
                let advice = self.solver.teach(board, GOAL);
                let choices = Choices::new(board, advice);
                let Some((best, gist)) = advice.best().zip(Gist::of(&choices)) else { continue };
                hints.add(&choices.choice(best, None).expect("it is legal"));
                let allowed = Direction::ALL.into_iter().filter(|&way| gist.allows(way));
                let risks = allowed.filter_map(|way| Some(danger(&board.slid(way)?.0)));
                let risk = risks.fold(0.0, f64::max);
                deadly += usize::from(slides(board).any(|other| risk >= danger(&other) + 0.2));
            }
            for point in report.turning_points.iter().filter(|point| point.luck.is_none()) {
                let table = table(self.options.seed, number);
                helped.add_case(self.helps(&game.boards[point.cursor], point, table));
                cards.add(point.board.choices.get(point.board.slip.0).expect("it was played"));
            }
            for (_, exercise) in &report.exercises {
                let choices =
                    Direction::ALL.into_iter().filter_map(|way| exercise.choices.get(way));
                choices.for_each(|choice| tries.add(choice));
            }
            exercises.add(report.exercises.len() as f64);
        }
        let measure = "Hints 20 points likelier than another move to lose within three moves";
        self.row(measure, format!("{deadly} of {}", hints.unexplained.count()));
        for (what, tally) in [("Hints", hints), ("Cards", cards), ("Practice tries", tries)] {
            let shares = [tally.unexplained, tally.as_good, tally.by_figure];
            self.row(
                format!("{what}: % unexplained; % \"as good\"; % of the rest by the figure alone"),
                shares.map(|share| format!("{:.1}", share.mean())).join("; "),
            );
        }
        self.row("% of cards where the better move helps", format!("{helped:.1}"));
        self.row("Exercises in a review", format!("{exercises:.2}"));
    }

    fn accuracy(&mut self, who: &str, pupil: Pupil, meddle: Meddler) {
        let mut accuracy = Sample::default();
        for number in 0..self.options.accuracies {
            let (_, report) = self.review(pupil, number, meddle);
            report.accuracy.into_iter().for_each(|figure| accuracy.add(figure.into()));
        }
        self.row(format!("Accuracy, {who}"), format!("{accuracy:.1}"));
    }

    fn measure(mut self) -> Figures {
        self.gains();
        let (usual, lower) = (self.chances(GOAL), self.chances(LOWER_GOAL));
        self.reasons();
        for slips in SLIP_RATES {
            let who = format!("slipping on {:.0}% of moves", 100.0 * slips);
            self.accuracy(&who, Pupil { slips, ..self.pupil }, |_, _| None);
        }
        self.accuracy("moving at random", self.pupil, random_move);
        let bands =
            |from: &Calibration, tile| (tile, from.0.get(&tile).copied().unwrap_or_default());
        Figures {
            rows: self.rows,
            bands: [bands(&usual, 2048), bands(&usual, 4096), bands(&lower, 512)],
        }
    }
}

struct Figures {
    rows: Vec<(String, String)>,
    bands: [(u64, [Band; 5]); 3],
}

fn print_bands(name: &str, bands: [Band; 5]) {
    let cell = |Band { said, got }| match said.count() {
        ..1000 => "few".into(),
        _ => format!("{:.0}, {:.0}", said.mean(), got.mean()),
    };
    println!("| {name} | {} |", bands.map(cell).join(" | "));
}

pub fn run(options: &Options) -> Result<(), Box<dyn std::error::Error>> {
    let file = options.weights.as_ref().map_or(Ok(TEACHER_WEIGHTS.to_vec()), std::fs::read)?;
    let teacher = &Teacher::from_weights(&file).ok_or("that is not a teacher's file")?;
    let slides = &Slides::default();
    learning::print(teacher, slides, options.learners, options.seed);
    let [first, second] = each_school(School::HELD_OUT, |school| {
        let (solver, pupil) = (Solver::new(teacher, None), Pupil::new(slides, school));
        Column { solver, pupil, options, rows: Vec::new() }.measure()
    });

    let [one, other] = School::HELD_OUT;
    println!("| Measure | {one:?} | {other:?} |\n| --- | --- | --- |");
    for ((measure, first), (_, second)) in first.rows.iter().zip(&second.rows) {
        println!("| {measure} | {first} | {second} |");
    }
    println!("\n| Said, got | 0–20 | 20–40 | 40–60 | 60–80 | 80–100 |\n|{}", " --- |".repeat(6));
    for ((tile, first), (_, second)) in first.bands.into_iter().zip(second.bands) {
        let both = std::array::from_fn(|at| Band {
            said: first[at].said + second[at].said,
            got: first[at].got + second[at].got,
        });
        print_bands(&format!("{tile}, both schools"), both);
        print_bands(&format!("… {one:?}"), first);
        print_bands(&format!("… {other:?}"), second);
    }
    Ok(())
}
