//! Measures what the lessons gain, and whether a diagnosis names the habit that gains most.

use game_2048_coach::bitboard::Slides;
use game_2048_coach::habit::Habit;
use game_2048_coach::teacher::FIRST_MILESTONE;
use game_2048_coach::{Solver, Teacher};
use game_2048_train::trials::{table, with_habits};
use game_2048_train::{Pupil, Sample, School};

/// One thread for each.
pub fn each_school<T: Send>(schools: [School; 2], measure: impl Fn(School) -> T + Sync) -> [T; 2] {
    std::thread::scope(|scope| {
        let measure = &measure;
        let threads = schools.map(|school| scope.spawn(move || measure(school)));
        threads.map(|thread| thread.join().expect("a thread panicked"))
    })
}

/// A beginner adopts the habits in the order of the lessons.
fn print_path(slides: &Slides, games: usize, seed: u32) {
    let [first, second] = each_school(School::BEGINNERS, |school| {
        let step =
            |count| with_habits(Pupil::new(slides, school), &Habit::ALL[..count], games, seed);
        (0..=Habit::ALL.len()).map(step).collect::<Vec<_>>()
    });
    let [one, other] = School::BEGINNERS;
    println!("| After | {one:?}: score | Gain | % of wins | {other:?}: score | Gain | % of wins |");
    println!("|{}", " --- |".repeat(7));
    for step in 0..first.len() {
        let cells = [&first, &second].map(|path| {
            let (scores, wins) = &path[step];
            let gain = step.checked_sub(1).map(|before| scores.gain_over(&path[before].0));
            format!("{:.0} | {} | {wins:.1}", scores.mean(), gain.unwrap_or_default())
        });
        let name =
            step.checked_sub(1).map_or("No lesson".into(), |at| format!("{:?}", Habit::ALL[at]));
        println!("| {name} | {} |", cells.join(" | "));
    }
}

/// In percent, each gain is of the mean score in fresh games, with one habit mended and nothing else.
struct Mending {
    gains: [f64; 5],
    /// What each lost game's diagnosis named, if it named a habit.
    named: Vec<Option<Habit>>,
}

impl Mending {
    fn of(teacher: &Teacher, pupil: Pupil, games: usize, seed: u32) -> Self {
        let score = |habits: &[Habit]| with_habits(pupil, habits, games, seed).0.mean();
        let (alone, mut solver) = (score(&[]), Solver::new(teacher, None));
        let diagnose = |number| {
            let (home, mut rng) = table(seed, number);
            pupil
                .play(home, &mut rng, |_, _| None)
                .review(&mut solver, FIRST_MILESTONE)
                .diagnosis?
                .habit
        };
        Self {
            gains: Habit::ALL.map(|habit| 100.0 * (score(&[habit]) / alone - 1.0)),
            named: (0..games / 5).map(diagnose).collect(),
        }
    }

    /// A game for which no habit was named gains nothing.
    fn gain_of_named(&self) -> Sample {
        let mut gain = Sample::default();
        for habit in &self.named {
            gain.add(habit.map_or(0.0, |habit| self.gains[habit as usize]));
        }
        gain
    }
}

fn print_diagnoses(teacher: &Teacher, slides: &Slides, games: usize, seed: u32) {
    let schools = [School::BEGINNERS, School::HELD_OUT];
    let measure = |school| (school, Mending::of(teacher, Pupil::new(slides, school), games, seed));
    let all: Vec<_> = schools.into_iter().flat_map(|two| each_school(two, measure)).collect();
    let heads = Habit::ALL.map(|habit| format!("{habit:?}")).join(" | ");
    println!(
        "\n| Gain in %, and how often named | {heads} | The habit named |\n|{}",
        " --- |".repeat(7)
    );
    for (school, mending) in &all {
        let cells = Habit::ALL.map(|habit| {
            let times = mending.named.iter().filter(|&&named| named == Some(habit)).count();
            format!(
                "{:+.0} ({}%)",
                mending.gains[habit as usize],
                100 * times / mending.named.len()
            )
        });
        println!("| {school:?} | {} | {:+.0} |", cells.join(" | "), mending.gain_of_named().mean());
    }
    let mean = |of: &dyn Fn(&Mending) -> f64| {
        format!(
            "{:+.0}",
            all.iter().map(|(_, mending)| of(mending)).sum::<f64>() / all.len() as f64
        )
    };
    let cells = Habit::ALL.map(|habit| mean(&|mending| mending.gains[habit as usize]));
    println!(
        "| All four | {} | {} |\n",
        cells.join(" | "),
        mean(&|mending| mending.gain_of_named().mean())
    );
}

pub fn print(teacher: &Teacher, slides: &Slides, games: usize, seed: u32) {
    print_path(slides, games, seed);
    print_diagnoses(teacher, slides, games, seed);
}
