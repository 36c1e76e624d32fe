//! The lessons of Learn: for each habit, a few boards on which it decides the move.

use crate::choices::Choices;
use crate::exercise::Exercise;
use crate::habit::Habit;
use crate::solver::Solver;
use crate::teacher::FIRST_MILESTONE;
use crate::way::Way;
use game_2048::Board;
use game_2048::Direction::{self, Down, Left, Right, Up};
use serde::Serialize;

/// Each board has its corner at the bottom left, and comes with the move that tempts a player who
/// lacks the habit. `tests/coach/course.rs` checks them against the coach.
fn boards(habit: Habit) -> [(&'static str, Direction); 4] {
    match habit {
        Habit::Corner => [
            (". . . . / . . . . / . 2 8 4 / . 128 64 16", Up),
            (". . . . / . . . . / . . 2 4 / 128 32 16 4", Up),
            (". . . . / . . . . / 16 32 2 32 / 128 32 16 .", Right),
            (". . . . / . . . . / 2 4 8 . / 128 64 32 16", Up),
        ],
        Habit::Merges => [
            (". . . . / . 8 . . / . 64 32 . / 256 64 16 .", Left),
            (". . . . / . . . . / 2 32 32 32 / 256 64 16 4", Right),
            (". . . . / 4 8 . . / 32 2 16 16 / 256 128 64 32", Left),
            (". . . . / 2 . . . / 64 32 . 64 / 256 64 32 8", Left),
        ],
        Habit::Snake => [
            (". . . . / . . . . / 2 . 16 32 / 512 256 128 64", Left),
            (". . . . / 2 . . . / 2 . . 32 / 512 256 128 .", Left),
            (". . . . / . . 8 . / 16 16 8 32 / 512 256 128 64", Left),
            (". . . . / . . 8 . / 2 16 16 16 / 512 256 128 64", Left),
        ],
        Habit::WayOut => [
            (". . . . / 4 . . . / 4 2 16 . / 512 256 128 64", Down),
            (". . . . / . . . 2 / . 32 8 2 / 512 256 128 64", Down),
            (". . . . / 2 . 4 8 / 4 16 32 16 / 512 256 128 64", Left),
            (". . 2 4 / . 8 2 4 / 16 32 64 32 / 512 256 128 64", Down),
        ],
        Habit::Room => [
            ("4 . 2 4 / 8 32 8 2 / 32 64 128 64 / 1024 512 256 128", Right),
            ("2 4 2 4 / 8 32 2 2 / 32 64 128 64 / 1024 512 256 128", Down),
            ("2 4 2 4 / 2 2 2 8 / 64 8 16 4 / 1024 256 64 32", Left),
            ("16 32 4 2 / 4 8 32 16 / 4 2 8 64 / 1024 512 256 128", Down),
        ],
    }
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Lesson {
    pub habit: Habit,
    pub exercises: Vec<Exercise>,
}

fn read(text: &str) -> Board {
    let cells = text.split(' ').filter(|&cell| cell != "/").map(|cell| cell.parse().unwrap_or(0));
    Board::from_values(&cells.collect::<Vec<_>>()).expect("the tests read every board")
}

/// A move is right if it keeps this lesson's habit and those before it.
pub fn lessons(solver: &mut Solver) -> Vec<Lesson> {
    let lesson = |(at, habit)| {
        let exercises = boards(habit).map(|(text, slip)| {
            let board = read(text);
            let choices = Choices::new(&board, solver.teach(&board, FIRST_MILESTONE));
            let right = Habit::allowed(&Habit::ALL[..=at], &board);
            Exercise {
                right: right.into_iter().map(Way).collect(),
                ..Exercise::new(&board, &choices, slip)
            }
        });
        Lesson { habit, exercises: exercises.into() }
    };
    Habit::ALL.into_iter().enumerate().map(lesson).collect()
}
