//! The share links that a board makes, and the one in its page's address.

use crate::address::{self, Address, is_link};
use crate::attributes::AttributeName;
use crate::command::Link;
use crate::element::Element;
use crate::games::Games;
use crate::update::{Effect, SharedResult};
use game_2048::format::read_link;
use game_2048::format::record::board_tag;
use game_2048::{Change, Game, Result, Share, State};

pub fn offer(games: &mut Games, element: &Element, address: &Address) -> Effect {
    let named = element.attributes.share_url.clone();
    let url = named.unwrap_or_else(|| address.url(AttributeName::stays_in_links));
    let link =
        |game: &Game, share| address::link(&url, &game.share(share, Some(element.board_name())));
    let result = games.result();
    let challenge = result.as_ref().filter(|game| game.can_rank() && game.score() > 0);
    if let Some(game) = challenge {
        games.note_shared(game.score());
    }

    let shown = games.shown();
    let start = || match challenge {
        Some(game) => link(game, Share::Start),
        None => link(&shown.restarted(), Share::Position),
    };
    let is_strict = games.summary().is_some_and(|game| game.strict && game.over);
    Effect::ShowShare {
        start: shown.listed().is_empty().then(start),
        position: link(shown, Share::Position),
        replay: link(shown, Share::Replay),
        are_links: address::is_on_the_web(&url),
        is_challenge: challenge.is_some(),
        result: result
            .map(|game| SharedResult { state: State::new(&game, Change::None), is_strict }.into()),
    }
}

/// The game in the page's link, if that is for this board: the one that made it, or one that replays
/// that game, or else the first.
pub fn read(link: &Link, element: &Element) -> Result<Option<Game>> {
    if !is_link(&link.fragment) || !element.is_at(&link.fragment) || element.attributes.is_diagram {
        return Ok(None);
    }
    let (game, tag) = match read_link(&link.fragment) {
        Ok(Some(found)) => found,
        Err(cause) if link.is_first_board => return Err(cause.error()),
        _ => return Ok(None),
    };
    let (page, name) = (&element.page, element.board_name());
    if let Some(tag) = tag.filter(|&tag| page.has_board_tagged(tag)) {
        // At any size, since the board's player can change the size.
        return Ok((tag == board_tag(name)).then_some(game));
    }
    // A board's tag changes with its attributes, as when its author has it open at another move.
    match page.board_replaying(&game) {
        Some(board) => Ok((board == name).then_some(game)),
        None if link.is_first_board => element.attributes.game.check_size(game).map(Some),
        None => Ok(None),
    }
}
