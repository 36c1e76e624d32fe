//! Tells the author what is wrong among the attributes that do not choose the game.

use super::annotations::marked_cells;
use super::attributes::{Attributes, complain, whole_number};
use super::state::Controller;
use crate::error::Cause::{self, AttributeConflict, BadKeyword, NeedsAttribute};

const KEYWORDS: &[(&str, &str)] = &[
    ("keyboard", "focus, page"),
    ("controls", "full, minimal, none"),
    ("theme", "auto, light, dark"),
    ("arrow", "up, right, down, left"),
];

const DIAGRAM: &str = "controls=\"none\"";

/// The first means nothing without the second, or with it.
const COMBINATIONS: &[(&str, Cause, &str)] = &[
    ("arrow", NeedsAttribute, DIAGRAM),
    ("mark", NeedsAttribute, DIAGRAM),
    ("moves", NeedsAttribute, "position"),
    ("moves", NeedsAttribute, "goal"),
    ("moves", AttributeConflict, "replay"),
    ("moves", AttributeConflict, DIAGRAM),
    ("seed", AttributeConflict, "moves"),
    ("daily", AttributeConflict, "moves"),
    ("keyboard", AttributeConflict, DIAGRAM),
    ("at", NeedsAttribute, "replay"),
    ("data-move", NeedsAttribute, "replay"),
    ("data-move", AttributeConflict, DIAGRAM),
];

fn means_nothing(written: &Attributes, name: &str, cause: Cause, other: &str) -> bool {
    let has_other = if other == DIAGRAM { written.is_diagram() } else { written.has(other) };
    written.has(name) && has_other == (cause == AttributeConflict)
}

impl Controller {
    pub(super) fn proofread(&mut self) {
        let size = self.shown().board().size();
        let (written, effects) = (&self.attributes, &mut self.effects);
        for &(name, keywords) in KEYWORDS {
            if written.has(name) && !written.is(name, keywords) {
                complain(effects, name, BadKeyword.error().with(written.text(name)).with(keywords));
            }
        }
        for &(name, cause, other) in COMBINATIONS {
            if means_nothing(written, name, cause, other) {
                complain(effects, name, cause.error().with(other));
            }
        }
        if written.is_diagram() && !written.fixes_game() {
            complain(effects, "controls", NeedsAttribute.error().with("position"));
        }
        if let Err(error) = marked_cells(written.text("mark"), size) {
            complain(effects, "mark", error);
        }
        for caption in written.captions() {
            if let Some(film) = &self.authors_replay
                && let Err(error) = whole_number(caption, 0, film.history().len())
            {
                complain(effects, "data-move", error);
            }
        }
    }
}
