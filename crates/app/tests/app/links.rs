//! Share links: where they point, and what opening one does.

use crate::common::*;
use game_2048::Share;
use game_2048_app::{Address, Command, Effect};

#[test]
fn links_point_to_the_page_and_give_nothing_else_away() {
    for (url, attributes, front) in [
        ("/a?UTM_x=1&p=2&fbclid=3", &[][..], "https://blog.example/a?p=2#game-2048=g48v1"),
        (
            "/a?email=a%40b.example&token=1&size=5#access_token=2",
            &[],
            "https://blog.example/a#game-2048=g48v1",
        ),
        ("/a#/access_token=2", &[], "https://blog.example/a#game-2048=g48v1"),
        ("/a#/one?id=top&token=1", &[], "https://blog.example/a#/one?game-2048=g48v1"),
        (
            "/a#!/one",
            &[("share-url", "https://b.example/#/two")],
            "https://b.example/#/two?game-2048=",
        ),
        ("/a?ref=x", &[], "https://blog.example/a#game-2048=g48v1"),
        ("/a", &[("share-url", "https://b.example/?ref=x")], "https://b.example/?ref=x#game-2048="),
        ("/a", &[("share-url", "about:srcdoc")], "g48v1"),
    ] {
        let memory = Memory::default();
        let mut element = memory.open(url, attributes);
        element.play(1);
        let [link, ..] = element.links();
        assert!(!memory.keys().concat().contains("token"));
        assert!(link.starts_with(front), "{link}");
    }
}

#[test]
fn a_link_opens_on_the_board_that_made_it_or_else_the_first() {
    let boards = [&[][..], &[("size", "5")]];
    let mut made = Memory::default().visit("/", &boards);
    let position = *made[1].play(9).board();
    let opened = Memory::default().visit(&made[1].links()[1], &boards);
    assert_eq!((opened[0].state().moves, *opened[1].game().board()), (0, position));
    assert!(opened[1].last().effects.contains(&Effect::ForgetLink));

    let stranger = format!("/#game-2048={}", fresh(4, "stranger").record());
    let opened = Memory::default().visit(&stranger, &boards);
    assert_eq!([0, 1].map(|at| opened[at].state().seed == "stranger"), [true, false]);
    let opened = Memory::default().visit(&stranger[..stranger.len() - 2], &boards);
    assert_eq!([opened[0].errors(), opened[1].errors()], [vec!["cut-off"], vec![]]);
}

#[test]
fn a_link_into_a_replay_finds_it_after_its_author_has_it_open_at_another_move() {
    let record = Memory::default().tab().play(12).record();
    let visit = |url: &str, at| {
        Memory::default().visit(url, &[&[], &[("replay", record.as_str()), ("at", at)]])
    };
    let [.., link] = visit("/", "7")[1].links();
    let opened = visit(&link, "3");
    assert_eq!([0, 1].map(|at| opened[at].state().moves), [0, 7]);
}

#[test]
fn ones_own_position_link_leaves_the_game_as_it_was() {
    let memory = Memory::default();
    let mut first = memory.tab();
    let shared = first.play(20);
    let [_, position, _] = first.links();
    let stored = memory.contents();
    assert_eq!(memory.open(&position, &[]).game(), shared);
    assert_eq!(memory.contents(), stored);

    let later = first.play(10);
    let second = memory.open(&position, &[]);
    assert!(second.view().replay.is_some() && second.game().board() == shared.board());
    first.read_slot();
    assert_eq!((first.game(), first.view().ranked), (later, true));
    assert_eq!(first.play(10).score(), first.view().best);
}

#[test]
fn a_link_that_is_tapped_again_resumes() {
    let friend = cycle(fresh(4, "friend"), 30);
    for share in [Share::Start, Share::Position] {
        let (memory, link) = (Memory::default(), link_to(&friend.share(share, None)));
        let played = memory.open(&link, &[]).play(15);
        assert_eq!(memory.open(&link, &[]).game(), played);
        memory.tab().new_game();
        let mut again = memory.open(&link, &[]);
        assert_eq!((again.game(), again.past_games().len()), (played, 1));
    }
}

#[test]
fn a_challenge_from_an_assisted_game_says_so_and_keeps_saying_it() {
    let mut friend = Memory::default().tab();
    friend.play(20);
    let honest = friend.links()[0].clone();
    friend.send(Command::Undo);
    for (link, assisted) in [(honest, false), (friend.links()[0].clone(), true)] {
        let memory = Memory::default();
        memory.open(&link, &[]).play(3);
        let element = memory.tab();
        assert_eq!(element.view().challenge.as_ref().unwrap().assisted, assisted);
        assert!(!element.state().assisted);
    }
}

#[test]
fn a_link_is_revealed_left_by_going_back_and_reported_once() {
    let mut element = Memory::default().tab();
    let own = element.play(5);
    let link = link_to(&cycle(fresh(4, "film"), 9).record());
    assert!(element.navigate(&link).effects.contains(&Effect::Reveal));
    assert!(!element.navigate("/").effects.contains(&Effect::ForgetLink));
    assert_eq!(element.game(), own);
    assert!(element.navigate(&link[..link.len() - 3]).effects.contains(&Effect::ForgetLink));
    assert_eq!((element.errors(), element.game()), (vec!["cut-off"], own));
}

#[test]
fn a_canonical_link_names_the_page_and_the_standalone_page_keeps_its_parameters() {
    let canonical = || Some(address("/story?n=5").place);
    for (canonical, is_standalone, page) in [
        (canonical(), false, "/story?n=5"),
        (canonical(), true, "/story?n=5&save=s&seed=a"),
        (None, true, "/amp?p=1&save=s&seed=a"),
    ] {
        let at = Address {
            canonical,
            is_standalone,
            ..address("/amp?token=1&seed=a&p=1&theme=dark&save=s")
        };
        let memory = Memory::default();
        let mut element = memory.visit_at(&at, &[&[]]).remove(0);
        element.play(1);
        assert!(element.links()[0].starts_with(&format!("{ORIGIN}{page}#game-2048=")));
        // The game's own page is a folder, with or without its slash.
        let name = if is_standalone { page.replace('?', "/?") } else { page.into() };
        assert!(memory.keys().contains(&format!("slot:{name}#0|")));
    }
}

#[test]
fn each_route_of_a_hash_router_has_its_own_game_and_links() {
    let memory = Memory::default();
    let mut one = memory.open("/#/one", &[]);
    let played = one.play(9);
    let mut two = memory.open("/#/two", &[]);
    assert_eq!((two.state().moves, memory.open("/#/one?id=top", &[]).game()), (0, played.clone()));
    assert_eq!(memory.tab().play(2), memory.open("/#/", &[]).game());

    let [_, position, _] = one.links();
    assert!(!two.navigate(&position).view.state.moved);
    assert_eq!(Memory::default().open(&position, &[]).game().board(), played.board());
}

#[test]
fn common_engines_posts_have_a_game_and_links_each() {
    let posts = [
        "/view.php?id=N",
        "/viewtopic.php?t=12N",
        "/wiki?page=HelpOnEditingN",
        "/blog?post=123e4567-e89b-12d3-a456-42661417400N",
        "/index.php?topic=N.0",
        "/forum.php?mod=viewthread&tid=N",
        "/index.php?id=N&option=com_content&view=article",
        "/w/index.php?title=List_of_2048_variants_N",
        "/w/index.php?title=%E6%B8%B8%E6%88%8F%E8%A7%84%E5%88%99N",
        "/pmwiki.php?n=Main.WikiPageNameNumberN",
        "/?q=node%2FN",
        "/index.php?threads%2Fwelcome.N%2F",
    ];
    for post in posts {
        let memory = Memory::default();
        let url = |number| post.rsplit_once('N').map(|(a, b)| format!("{a}{number}{b}")).unwrap();
        let mut first = memory.open(&format!("{}&sid=1f0c&utm_source=x", url(1)), &[]);
        let game = first.play(3);
        assert_eq!(memory.open(&url(2), &[]).state().moves, 0, "{post}");
        assert_eq!(memory.open(&url(1), &[]).game(), game, "{post}");
        let written = if post.contains("threads") { url(1).replace("%2F", "/") } else { url(1) };
        assert!(first.links()[0].starts_with(&format!("{ORIGIN}{written}#")), "{post}");
    }
}

#[test]
fn a_token_or_an_address_stays_out_under_any_name() {
    let private = [
        "id=reader%40mail.example",
        "id=9f86d081884c7d659a2feaa0c55ad015",
        "id=123e4567-e89b-12d3-a456-426614174000",
        "id=eyJhbGciOiJIUzI1NiJ9",
        "id=amFuZUBleGFtcGxlLmNvbQ",
        "id=jane%2540example.com",
        "t=AbCxyz",
        "t=1798761600",
        "q=my+illness",
        "uid=7",
    ];
    for query in private {
        let mut element = Memory::default().open(&format!("/post?{query}"), &[]);
        assert!(element.links()[0].starts_with(&format!("{ORIGIN}/post#")), "{query}");
    }
}

#[test]
fn a_page_on_disk_shares_records_and_no_path() {
    let mut address = address("/home/name/2048/index.html");
    address.place.base = "file:///home/name/2048/index.html".into();
    let mut element = Memory::default().visit_at(&address, &[&[]]).remove(0);
    let game = element.play(5);
    let links = element.links();
    assert!(links.iter().all(|link| link.starts_with("g48v")), "{links:?}");
    let mut friend = Memory::default().tab();
    friend.send(Command::Import { text: links[2].clone() });
    assert_eq!(friend.game(), game);
}
