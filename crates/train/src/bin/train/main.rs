//! Trains and measures the coach. `docs/coach.md` says when to run which.

mod expert;
mod learning;
mod small;
mod strength;
mod teacher;
mod teaching;

use argh::FromArgs;

/// Train one of the coach's networks, or measure the coach.
#[derive(FromArgs)]
struct Arguments {
    #[argh(subcommand)]
    task: Task,
}

#[derive(FromArgs)]
#[argh(subcommand)]
enum Task {
    Expert(expert::Options),
    Teacher(teacher::Options),
    Small(small::Options),
    Strength(strength::Settings),
    Teaching(teaching::Options),
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    match argh::from_env::<Arguments>().task {
        Task::Expert(options) => Ok(expert::run(options)?),
        Task::Teacher(options) => Ok(teacher::run(options)?),
        Task::Small(options) => Ok(small::run(options)?),
        Task::Strength(settings) => strength::run(settings),
        Task::Teaching(options) => teaching::run(&options),
    }
}
