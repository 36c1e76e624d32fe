//! What an author adds to a board: a diagram's arrow and marks, and a replay's captions.

use super::attributes::whole_number;
use super::state::Controller;
use super::update::{Captions, Diagram};
use crate::board::Direction;
use crate::error::{Cause, Result};

/// The cells of a text such as `4,1 4,2`. No board has ten rows, so each digit is a number.
pub fn marked_cells(mark: &str, size: usize) -> Result<Vec<usize>> {
    let refusal = || Cause::BadMark.error().with(mark).with_number(size);
    let (mut cells, mut row, mut follows_digit) = (Vec::new(), None, false);
    for character in mark.chars() {
        let digit = character.to_digit(10);
        match digit.map(|digit| (digit as usize).wrapping_sub(1)) {
            Some(line) if line < size && !follows_digit => match row.take() {
                Some(row) => cells.push(row * size + line),
                None => row = Some(line),
            },
            None if character.is_whitespace() => {}
            None if matches!(character, ',' | ';' | '(' | ')' | '，' | '；') => {}
            _ => return Err(refusal()),
        }
        follows_digit = digit.is_some();
    }
    if row.is_some() { Err(refusal()) } else { Ok(cells) }
}

impl Controller {
    pub(super) fn diagram(&self) -> Option<Diagram> {
        let attributes = &self.attributes;
        attributes.is_diagram().then(|| Diagram {
            arrow: Direction::ALL.into_iter().find(|way| attributes.is("arrow", way.name())),
            marks: marked_cells(attributes.text("mark"), self.shown().board().size())
                .unwrap_or_default(),
        })
    }

    pub(super) fn captions(&self) -> Option<Captions> {
        if !self.shows_authors_replay() || self.attributes.is_diagram() {
            return None;
        }
        let (cursor, length) = (self.shown().cursor(), self.shown().history().len());
        let (mut captions, mut latest) = (Captions::default(), None);
        for (index, written) in self.attributes.captions().enumerate() {
            let Ok(at) = whole_number(written, 0, length) else { continue };
            captions.moves.push(at);
            if at <= cursor && Some(at) > latest {
                (captions.shown, latest) = (Some(index), Some(at));
            }
            if at < cursor {
                captions.previous = captions.previous.max(Some(at));
            } else if at > cursor {
                captions.next = Some(at.min(captions.next.unwrap_or(at)));
            }
        }
        (!captions.moves.is_empty()).then_some(captions)
    }
}
