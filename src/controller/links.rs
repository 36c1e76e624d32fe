//! The share links that a board makes, and the one in its page's address.

use super::attributes::{AttributeName, Attributes};
use super::command::Link;
use super::seat::Seat;
use super::update::Effect;
use crate::error::Result;
use crate::format::import::{check_length, link};
use crate::format::names::{self, Address, is_link};
use crate::format::record::{Share, board_tag};
use crate::game::Game;

pub fn offer(game: &Game, seat: &Seat, attributes: &Attributes, address: &Address) -> Effect {
    let url =
        attributes.share_url.clone().unwrap_or_else(|| address.url(AttributeName::stays_in_links));
    let link = |share| names::link(&url, &game.share(share, Some(seat.board_name())));
    Effect::ShowShare {
        start: game.listed().is_empty().then(|| link(Share::Start)),
        position: link(Share::Position),
        replay: link(Share::Replay),
    }
}

/// The game in the page's link, if that is for this board: the one that made it, or else the first.
pub fn read(link: &Link, seat: &Seat, attributes: &Attributes) -> Result<Option<Game>> {
    if !is_link(&link.fragment) || !seat.is_at(&link.fragment) || attributes.is_diagram {
        return Ok(None);
    }
    match check_length(&link.fragment).and_then(|()| link::read(&link.fragment)) {
        // At any size, since the board's player can change the size.
        Ok(Some((game, Some(tag)))) if tag == board_tag(seat.board_name()) => Ok(Some(game)),
        _ if !link.is_first_board => Ok(None),
        Ok(Some((_, Some(tag)))) if seat.page().has_board_tagged(tag) => Ok(None),
        Ok(Some((game, _))) => attributes.game.options.check_size(game).map(Some),
        Ok(None) => Ok(None),
        Err(cause) => Err(cause.error()),
    }
}
