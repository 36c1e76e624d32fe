//! What version 2 stored opens whole, whatever interrupts its move to the database.

use crate::common::*;
use game_2048_app::{Command, PastGame};
use serde_json::{Value, json};

fn golden() -> Value {
    serde_json::from_str(include_str!("../../../../tests/golden/library.json")).unwrap()
}

fn released() -> Memory {
    let memory = Memory::default();
    memory.restore(serde_json::from_value(golden()["storage"].clone()).unwrap());
    memory.wait(golden()["now"].as_u64().unwrap() - NOW);
    memory
}

fn row(game: &PastGame) -> Value {
    json!({
        "time": game.time, "size": game.size, "score": game.score, "top": game.top, "won": summary_of(game).won,
        "over": game.over, "assisted": game.assisted, "ranked": game.readable && game.origin.is_ranked(),
        "daily": game.daily, "challenge": game.challenge, "counts": summary_of(game).counts(),
    })
}

fn expect_whole(element: &mut Element) {
    let mut games = element.past_games();
    games.sort_by_key(|game| game.time);
    // The release hid these two, whose moves happen to be the first of another game's: a challenge
    // whose maker's game was imported, and a later try at the daily game.
    let was_hidden =
        |game: &mut PastGame| game.challenge || (game.daily.is_some() && game.score < 50);
    assert_eq!(
        games.extract_if(.., was_hidden).filter(|game| summary_of(game).counts()).count(),
        2
    );
    assert_eq!(Value::from_iter(games.iter().map(row)), golden()["games"]);
    assert_eq!(
        json!([element.view().best, element.view().streak.days]),
        json!([golden()["best"], 3])
    );
}

fn waiting(memory: &Memory) -> usize {
    memory.keys().iter().filter(|key| key.starts_with("past:")).count()
}

#[test]
fn past_games_leave_local_storage_only_once_they_are_in_the_database() {
    let memory = released();
    memory.database.is_full.set(true);
    expect_whole(&mut memory.tab());
    assert_eq!(waiting(&memory), 13);

    memory.database.is_full.set(false);
    // Killed after the commit, before the page hears of it.
    memory.database.commit_batch(&memory.tab().page.library).unwrap();
    assert_eq!(waiting(&memory), 13);
    expect_whole(&mut memory.tab());
    assert_eq!(waiting(&memory), 0);
    expect_whole(&mut memory.tab());
}

#[test]
fn its_export_gives_the_same_and_adds_nothing_to_its_own_storage() {
    let export = golden()["export"].as_str().unwrap().to_string();
    let empty = Memory::default();
    empty.wait(golden()["now"].as_u64().unwrap() - NOW);
    for memory in [empty, released()] {
        let mut element = memory.tab();
        element.import(&export);
        expect_whole(&mut element);
    }
}

#[test]
fn each_page_resumes_its_game_and_leaves_its_old_name() {
    let memory = released();
    for page in golden()["pages"].as_array().unwrap() {
        let attributes = page["attributes"].as_object().unwrap();
        let attributes: Vec<_> =
            attributes.iter().map(|(name, value)| (&name[..], value.as_str().unwrap())).collect();
        let open = || memory.open(page["url"].as_str().unwrap(), &attributes);
        let mut element = open();
        assert_eq!(page["record"], element.game().record(), "{page}");
        assert_eq!(element.play(1), open().game());
    }
    assert!(released().get("slot:/docs/?#0|").is_some());
    assert_eq!(memory.get("slot:/docs/?#0|"), None);
    assert_eq!(memory.get("streak"), None);
    // All the routes had one slot, and only the first gets its game.
    assert_eq!(memory.open("/docs/#/two", &[]).state().moves, 0);
}

#[test]
fn a_released_game_is_still_one_game_after_an_undo_here() {
    let memory = released();
    let mut element = memory.tab();
    let before = element.past_games().len();
    (0..3).for_each(|_| _ = element.send(Command::Undo));
    element.slide(game_2048::Direction::Left);
    element.import(golden()["export"].as_str().unwrap());
    assert_eq!(element.past_games().len(), before);
}

#[test]
fn the_first_releases_export_opens_as_it_always_has() {
    let mut element = Memory::default().tab();
    element.import(include_str!("../../../../tests/golden/export.txt"));
    let mut games = element.past_games();
    games.sort_by_key(|game| game.size);
    let facts = games.into_iter().map(|PastGame { key, time, .. }| {
        let view = &element.send(Command::Resume { key }).view;
        (view.state.seed.clone(), view.state.moves, time, view.ranked, view.win.is_some())
    });
    let expected =
        [("won".into(), 1, NOW, false, true), ("daily-2026-12-25".into(), 40, NOW, true, false)];
    assert_eq!(facts.collect::<Vec<_>>(), expected);
    assert_eq!((element.view().best, element.view().streak.days), (element.state().score, 1));
}

#[test]
fn an_old_slot_moves_once_there_is_room_and_displaces_no_game() {
    let memory = Memory::default();
    let game = memory.open("/post", &[]).play(3);
    let save = memory.get("slot:/post?#0|").unwrap();
    memory.restore(Default::default());
    memory.set("slot:/post?lorem=1#0|", &save);
    for (is_full, slot) in [(true, "slot:/post?lorem=1#0|"), (false, "slot:/post?#0|")] {
        memory.is_full.set(is_full);
        assert_eq!(memory.open("/post?lorem=1", &[]).game(), game);
        assert_eq!(memory.keys(), [slot]);
    }

    let later = memory.open("/post", &[]).play(3);
    memory.open("/other", &[]).play(1);
    memory.set("slot:/post?lorem=2#0|", &memory.get("slot:/other?#0|").unwrap());
    assert_eq!(memory.open("/post?lorem=2", &[]).state().moves, 1);
    assert_eq!(memory.open("/post", &[]).game(), later);
}

#[test]
fn the_first_post_takes_the_game_that_posts_shared_but_never_a_later_one() {
    let memory = Memory::default();
    let game = memory.open("/view.php", &[]).play(3);
    assert_eq!(memory.open("/view.php?id=1", &[]).state().moves, 0);

    let mut released = memory.contents();
    released.remove("game-2048:since");
    memory.restore(released);
    memory.wait(DAY);
    memory.open("/other", &[]).play(1);
    for (query, moves) in [("?id=1", 3), ("?id=2", 0), ("?id=1", 3), ("", 3)] {
        let url = &format!("/view.php{query}");
        assert_eq!(memory.open(url, &[]).game().history(), &game.history()[..moves]);
    }
}

#[test]
fn version_3_opens_on_the_boards_that_it_did_with_all_its_figures() {
    let golden: Value =
        serde_json::from_str(include_str!("../../../../tests/golden/library-3.json")).unwrap();
    let browser = || {
        let memory = Memory::default();
        memory.elapsed.set(golden["now"].as_i64().unwrap() - NOW as i64);
        memory
    };
    let memory = browser();
    memory.restore(serde_json::from_value(golden["storage"].clone()).unwrap());
    for page in golden["pages"].as_array().unwrap() {
        let attributes = page["attributes"].as_object().unwrap();
        let attributes: Vec<_> =
            attributes.iter().map(|(name, value)| (&name[..], value.as_str().unwrap())).collect();
        for _ in 0..2 {
            let element = memory.open(page["url"].as_str().unwrap(), &attributes);
            assert_eq!(page["record"], element.game().record(), "{page}");
        }
    }
    // A puzzle had taken the board from this game.
    let mut element = memory.open("/break", &[]);
    let attempts = element.view().puzzle.as_ref().unwrap().attempts;
    assert_eq!((attempts.is_solved, attempts.saw_solution, attempts.tries), (true, true, 1));
    element.send(Command::GoBack);
    assert_eq!(golden["behindPuzzle"], element.game().record());
    assert!(
        !memory.keys().iter().any(|key| key.starts_with("solved:") || key.starts_with("tries:"))
    );

    let mut elsewhere = browser().tab();
    assert!(elsewhere.import(golden["export"].as_str().unwrap()).damaged_lines.is_empty());
    assert_eq!(elsewhere.standing(), element.standing());
}
