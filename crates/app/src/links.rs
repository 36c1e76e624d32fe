//! The share links that a board makes, and the one in its page's address.

use crate::address::{self, Address, is_link};
use crate::attributes::AttributeName;
use crate::command::Link;
use crate::element::Element;
use crate::update::Effect;
use game_2048::format::read_link;
use game_2048::format::record::board_tag;
use game_2048::{Game, Result, Share};

pub fn offer(game: &Game, element: &Element, address: &Address) -> Effect {
    let named = element.attributes.share_url.clone();
    let url = named.unwrap_or_else(|| address.url(AttributeName::stays_in_links));
    let link = |share| address::link(&url, &game.share(share, Some(element.board_name())));
    Effect::ShowShare {
        start: game.listed().is_empty().then(|| link(Share::Start)),
        position: link(Share::Position),
        replay: link(Share::Replay),
    }
}

/// The game in the page's link, if that is for this board: the one that made it, or else the first.
pub fn read(link: &Link, element: &Element) -> Result<Option<Game>> {
    if !is_link(&link.fragment) || !element.is_at(&link.fragment) || element.attributes.is_diagram {
        return Ok(None);
    }
    match read_link(&link.fragment) {
        // At any size, since the board's player can change the size.
        Ok(Some((game, Some(tag)))) if tag == board_tag(element.board_name()) => Ok(Some(game)),
        _ if !link.is_first_board => Ok(None),
        Ok(Some((_, Some(tag)))) if element.page.has_board_tagged(tag) => Ok(None),
        Ok(Some((game, _))) => element.attributes.game.check_size(game).map(Some),
        Ok(None) => Ok(None),
        Err(cause) => Err(cause.error()),
    }
}
