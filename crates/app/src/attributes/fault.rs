//! What is wrong with the attributes.

use super::markup::Markup;
use super::name::AttributeName::{self, *};
use game_2048::{Cause, Error, Result};

/// The attribute of a caption, which is a child of the element.
pub const CAPTION: &str = "data-move";
const DIAGRAM: &str = "data-controls=\"none\"";

#[derive(Clone, Debug, PartialEq)]
pub struct Fault {
    pub attribute: &'static str,
    pub error: Error,
}

#[derive(Clone, Debug, Default)]
pub struct Faults(pub Vec<Fault>);

impl Faults {
    /// A wrong value is noted and left out.
    pub fn check<T>(&mut self, name: AttributeName, value: Result<T>) -> Option<T> {
        value.map_err(|error| self.0.push(Fault { attribute: name.text(), error })).ok()
    }

    /// Notes each attribute that means nothing without another, or with it.
    pub fn check_combinations(&mut self, markup: &Markup) {
        let attribute = |name: AttributeName| (name.text(), markup.has(name));
        let diagram = (DIAGRAM, markup.is_diagram());
        let daily_puzzle = ("daily=\"puzzle\"", markup.is(Daily, "puzzle"));
        let captions = (CAPTION, markup.captions.first().is_some_and(|at| !at.trim().is_empty()));
        let needs = |(other, is_there): (&str, bool)| {
            (!is_there).then(|| Cause::NeedsAttribute.error().with(other))
        };
        let excludes = |(other, is_there): (&str, bool)| {
            is_there.then(|| Cause::AttributeConflict.error().with(other))
        };
        let combinations = [
            (attribute(Arrow), needs(diagram)),
            (attribute(Mark), needs(diagram)),
            (attribute(Moves), needs(attribute(Position))),
            (attribute(Moves), needs(attribute(Goal))),
            (attribute(Moves), excludes(attribute(Replay))),
            (attribute(Moves), excludes(diagram)),
            (attribute(Seed), excludes(attribute(Moves))),
            (attribute(Daily), excludes(attribute(Moves))),
            (attribute(Size), excludes(daily_puzzle)),
            (attribute(Goal), excludes(daily_puzzle)),
            (attribute(Keyboard), excludes(diagram)),
            (attribute(Strict), excludes(diagram)),
            (attribute(PlayTime), excludes(diagram)),
            (attribute(PlayTime), excludes(attribute(Moves))),
            (attribute(PlayTime), excludes(daily_puzzle)),
            (attribute(At), needs(attribute(Replay))),
            (captions, needs(attribute(Replay))),
            (captions, excludes(diagram)),
            // Any attribute that fixes the game will do.
            ((Controls.text(), markup.is_diagram()), needs((Position.text(), markup.fixes_game()))),
        ];
        for ((attribute, is_written), error) in combinations {
            if is_written && let Some(error) = error {
                self.0.push(Fault { attribute, error });
            }
        }
    }
}
