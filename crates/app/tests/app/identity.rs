//! Which game is which, and whether it counts.

use crate::common::*;
use game_2048::{Cause, Direction, Share};
use game_2048_app::saves::Origin;
use game_2048_app::{Command, Effect, WayBack};

fn branch_at(element: &mut Element, cursor: usize) {
    let key = element.past_games().remove(0).key;
    element.send(Command::Watch { key });
    element.send(Command::Seek { cursor });
    element.send(Command::PlayOn);
}

#[test]
fn a_branch_is_a_new_game_beside_the_one_that_it_came_from() {
    let mut element = Memory::default().tab();
    let finished = element.play(9999);
    branch_at(&mut element, 10);
    assert_eq!((element.past_games().len(), element.counted()), (2, 1));

    element.new_game();
    let games = element.past_games();
    let key = games.into_iter().find(|game| game.origin == Origin::Branch).unwrap().key;
    element.send(Command::Delete { key });
    element.resume_first();
    assert_eq!((element.game(), element.past_games().len()), (finished, 1));
}

#[test]
fn a_branch_of_the_daily_game_is_not_the_days_result() {
    let memory = Memory::default();
    let mut element = memory.tab();
    element.send(Command::Daily);
    let own = element.play(9999);
    memory.wait(1000);
    branch_at(&mut element, 10);
    element.play(5);
    assert!(!element.view().daily.as_ref().unwrap().is_own);
    assert!(element.send(Command::Daily).view.daily.as_ref().unwrap().is_own);
    assert_eq!(element.game(), own);
}

#[test]
fn go_back_gives_the_game_that_new_game_took_the_board_from() {
    let returns: [&dyn Fn(&mut Element); 2] =
        [&|element| _ = element.send(Command::GoBack), &|element| {
            let key = element.past_games().into_iter().find(|game| !game.current).unwrap().key;
            element.send(Command::Resume { key });
        }];
    for return_to_first in returns {
        let mut element = Memory::default().tab();
        let first = element.play(10);
        element.new_game();
        element.play(1);
        return_to_first(&mut element);
        element.new_game();
        element.send(Command::GoBack);
        assert_eq!(element.game(), first);
    }
}

#[test]
fn a_friends_replay_and_a_typed_board_never_count_even_with_a_score_to_beat() {
    let challenge = link_to(&cycle(fresh(4, "friend"), 30).share(Share::Start, None));
    let mut friend = Memory::default().open(&challenge, &[]);
    friend.play(50);
    let mut element = Memory::default().open(&friend.links()[2], &[]);
    element.send(Command::PlayOn);
    element.play(1);

    friend.send(Command::Import { text: "1024 1024 . . / . . . . / . . . . / . . . .".into() });
    friend.slide(Direction::Left);
    element.navigate(&friend.links()[0]);
    assert!(element.slide(Direction::Left).view.state.won && element.view().challenge.is_some());
    assert_eq!((element.past_games().len(), element.counted(), element.view().best), (2, 0, 0));
}

#[test]
fn a_hint_in_a_replay_marks_its_game_only_while_that_can_be_played() {
    for (moves, is_marked) in [(9999, false), (20, true)] {
        let mut element = Memory::default().tab();
        let length = element.play(moves).cursor();
        element.send(Command::Review);
        element.send(Command::Revisit { cursor: 5, slips: vec![] });
        element.send(Command::Assist);
        element.send(Command::Seek { cursor: length });
        element.send(Command::PlayOn);
        let games = element.past_games();
        assert_eq!((games.len(), games[0].assisted), (1, is_marked));
    }
}

fn to_beat(element: &Element) -> Option<u64> {
    element.view().challenge.as_ref().map(|challenge| challenge.score)
}

#[test]
fn the_score_to_beat_is_the_last_friends_and_outlasts_daily() {
    let (high, low) = (friends_daily(80), friends_daily(20));
    let mut element = Memory::default().open(&high.0, &[]);
    element.send(Command::Daily);
    assert_eq!(to_beat(&element), Some(high.1.score()));
    element.new_game();
    element.send(Command::Daily);
    assert_eq!(to_beat(&element), Some(high.1.score()));

    // Even if the player has passed it, or has the very same.
    element.play(40);
    for (link, theirs) in [low, friends_daily(40)] {
        element.navigate(&link);
        assert_eq!((to_beat(&element), element.state().moves), (Some(theirs.score()), 40));
    }
}

#[test]
fn ones_own_challenge_link_opens_the_game_that_made_it() {
    for is_from_replay in [false, true] {
        let mut element = Memory::default().tab();
        element.play(15);
        if is_from_replay {
            element.new_game();
            let key = element.past_games().remove(0).key;
            element.send(Command::Watch { key });
            element.send(Command::Seek { cursor: 8 });
            element.links();
            element.send(Command::Seek { cursor: 15 });
        }
        let [link, ..] = element.links();
        element.resume_first();
        let own = element.play(20);
        element.new_game();
        element.navigate(&link);
        assert_eq!((element.game(), to_beat(&element)), (own, None));
    }
}

#[test]
fn a_finished_challenge_can_be_tried_again_and_its_link_resumes_the_new_try() {
    let friend = cycle(fresh(4, "friend"), 30);
    let (memory, link) = (Memory::default(), link_to(&friend.share(Share::Start, None)));
    let mut element = memory.open(&link, &[]);
    element.play(9999);
    memory.wait(1000);
    assert_eq!(element.send(Command::Retry).view.state.moves, 0);
    assert_eq!(memory.open(&link, &[]).state().moves, 0);
    let second = element.play(3);
    assert_eq!((to_beat(&element), element.counted()), (Some(friend.score()), 2));
    assert_eq!(memory.open(&link, &[]).game(), second);
}

#[test]
fn a_row_of_an_open_list_stands_for_its_game_whatever_another_tab_does() {
    let memory = Memory::default();
    let (mut listing, mut playing) = (memory.open("/list", &[]), memory.tab());
    playing.play(10);
    let key = listing.past_games().remove(0).key;
    let first = playing.play(5);
    playing.new_game();
    let second = playing.play(3);

    listing.send(Command::Watch { key: key.clone() });
    assert_eq!(listing.game(), first);
    listing.send(Command::Delete { key: key.clone() });
    assert_eq!(listing.try_send(Command::Resume { key }).unwrap_err().cause, Cause::GameGone);
    assert_eq!((memory.tab().game(), listing.past_games().len()), (second, 1));
}

#[test]
fn a_game_that_another_tab_has_put_on_the_board_is_not_deleted() {
    let memory = Memory::default();
    let mut listing = memory.tab();
    listing.play(10);
    listing.new_game();
    let key = listing.past_games().remove(0).key;
    memory.tab().resume_first();
    listing.read_slot();
    assert!(matches!(
        listing.send(Command::Delete { key }).effects[0],
        Effect::ShowPastGames { .. }
    ));
    assert_eq!(listing.past_games().len(), 1);
}

#[test]
fn on_an_authors_replay_a_reload_keeps_the_readers_game_in_front_and_their_place_behind() {
    let (memory, film) = (Memory::default(), film());
    let post = [("replay", &film[..])];
    memory.open("/", &post).send(Command::Seek { cursor: 7 });
    let position = link_to(&cycle(fresh(4, "friend"), 30).share(Share::Position, None));
    let own = memory.open(&position, &post).play(2);

    let mut reloaded = memory.open("/", &post);
    assert_eq!((reloaded.game(), reloaded.view().way_back), (own, Some(WayBack::AuthorsReplay)));
    assert_eq!(reloaded.send(Command::GoBack).view.state.moves, 7);
}

#[test]
fn an_authors_puzzle_comes_back_after_the_daily_game() {
    let position = ". . . . / . . . . / . . 8 64 / 128 64 4 2";
    let (memory, post) =
        (Memory::default(), [("position", position), ("goal", "256"), ("moves", "3")]);
    let mut element = memory.open("/", &post);
    element.slide(Direction::Left);
    let attempt = element.game();
    element.send(Command::Daily);
    let daily = element.play(20);
    assert_eq!(element.view().way_back, Some(WayBack::MyGame));
    element.send(Command::GoBack);
    assert_eq!(element.game(), attempt);

    element.send(Command::Daily);
    let mut reloaded = memory.open("/", &post);
    assert!(reloaded.view().puzzle.is_some());
    reloaded.send(Command::Daily);
    assert_eq!(reloaded.game(), daily);
}
