//! What only grows is never lowered, and a figure is of the game that it names.

use crate::common::*;
use game_2048::{Game, Options};
use game_2048_app::{Best, Command, Effect, SharedResult};

const TO_THE_END: u64 = u32::MAX as u64;

#[test]
fn another_post_lowers_nothing_after_the_storage_is_cleared() {
    // If the database cannot be read as the post opens, the two first meet in a write.
    for is_refused_at_first in [false, true] {
        let memory = Memory::default();
        let mut element = memory.tab();
        for _ in 0..3 {
            memory.wait(DAY);
            element.send(Command::Daily);
            element.play(TO_THE_END);
        }
        element.sync();
        let before = (element.view().best, element.view().streak.days);
        memory.restore(Default::default());

        memory.database.is_refused.set(is_refused_at_first);
        let mut post = memory.open("/post", &[("daily", "")]);
        post.play(10);
        memory.database.is_refused.set(false);
        post.sync();
        for _ in 0..2 {
            let view = memory.open("/third", &[]).view().clone();
            assert_eq!((view.best, view.streak.days), before);
            memory.restore(Default::default());
        }
    }
}

#[test]
fn a_solved_puzzle_is_exported_and_no_import_unsolves_it() {
    let solve = |element: &mut Element| {
        let solution = game_2048::puzzle::solution_replay(&element.game()).unwrap();
        solution.history().iter().for_each(|&direction| _ = element.slide(direction));
    };
    let attempts = |element: &mut Element| {
        element.send(Command::DailyPuzzle).view.puzzle.as_ref().unwrap().attempts
    };
    let (mut solver, mut other) = (Memory::default().tab(), Memory::default().tab());
    attempts(&mut solver);
    solve(&mut solver);
    let solved = attempts(&mut solver);
    attempts(&mut other);
    other.send(Command::ShowSolution);
    solver.import(&other.export());
    other.import(&solver.export());
    assert!(solved.is_solved && !solved.saw_solution);
    assert_eq!([attempts(&mut solver), attempts(&mut other)], [solved; 2]);
}

#[test]
fn the_statistics_agree_with_the_rows_also_after_a_delete() {
    let mut element = Memory::default().tab();
    element.play(3);
    element.send(Command::Undo);
    let score = element.play(TO_THE_END).score();
    element.new_game();
    let statistics = element.statistics();
    assert_eq!(statistics[0].best, Best { score, assisted: true });

    let key = element.past_games().remove(0).key;
    element.send(Command::Delete { key: key.clone() });
    assert_eq!(element.statistics(), []);
    element.send(Command::Restore { key });
    assert_eq!(element.statistics(), statistics);
}

#[test]
fn each_size_has_figures_of_its_own_and_the_boards_come_first() {
    let mut element = Memory::default().tab();
    element.play(5);
    element.send(Command::Resize { size: 3 });
    element.play(TO_THE_END);
    element.send(Command::Resize { size: 4 });
    element.play(5);
    let [Effect::ShowStatistics { sizes, shown }] = &element.send(Command::Statistics).effects[..]
    else {
        panic!("no statistics");
    };
    let played: Vec<_> = sizes.iter().map(|figures| (figures.size, figures.played)).collect();
    assert_eq!((played, *shown), (vec![(3, 1), (4, 2)], 1));
}

/// The score that its start link carries, and that of its result.
fn shared(element: &mut Element) -> (Option<u64>, Option<u64>) {
    let address = element.setup.address.clone();
    let Effect::ShowShare { start, result, is_challenge, .. } =
        element.send(Command::Share { address }).effects[0].clone()
    else {
        panic!("no links")
    };
    let rival = Game::load(&start.unwrap(), &Options::default()).unwrap().rival();
    assert_eq!(is_challenge, rival.is_some());
    let score = |result: Box<SharedResult>| result.state.score;
    (rival.map(|rival| rival.score), result.map(score))
}

#[test]
fn a_shared_result_is_the_games_wherever_its_replay_stands_and_never_a_friends() {
    let mut element = Memory::default().tab();
    element.send(Command::Daily);
    let game = element.play(TO_THE_END);
    let key = element.past_games().remove(0).key;
    element.send(Command::Watch { key });
    element.send(Command::Seek { cursor: 20 });
    assert_eq!(shared(&mut element), (Some(game.score()), Some(game.score())));

    let mut friend = Memory::default().open(&link_to(&game.record()), &[]);
    friend.send(Command::Seek { cursor: 20 });
    assert_eq!(shared(&mut friend), (None, None));
    friend.send(Command::PlayOn);
    friend.play(3);
    assert_eq!(shared(&mut friend), (None, None));
}

#[test]
fn strict_play_that_comes_after_a_move_counts_from_the_next_game() {
    let mut element = Memory::default().tab();
    element.play(1);
    let view = &element.reopen(&[("chosen", "strict")]).view;
    assert!(view.is_locked && !view.can_be_strict);
    element.new_game();
    element.play(1);
    assert!(element.view().is_locked && element.view().can_be_strict);
}
