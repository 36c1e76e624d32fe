//! What the author wrote on the element.

use super::update::Effect;
use crate::error::{Cause, Error, Result};
use crate::text::{join, parse_decimal, split, trim};

/// As written, except that `share-url` is resolved and has no fragment.
#[cfg_attr(feature = "element", macro_rules_attribute::apply(crate::bridge::from_js))]
#[derive(Clone, Debug, Default)]
pub struct Attributes {
    /// The element's own, and then a `data-move` for each move that has captions.
    pub list: Vec<Attribute>,
}

#[cfg_attr(feature = "element", macro_rules_attribute::apply(crate::bridge::from_js))]
#[derive(Clone, Debug)]
pub struct Attribute {
    pub name: String,
    pub value: String,
}

pub fn whole_number(written: &str, least: usize, most: usize) -> Result<usize> {
    match parse_decimal(trim(written).as_bytes()) {
        Some(number) if (least as u64..=most as u64).contains(&number) => Ok(number as usize),
        _ => Err(Cause::BadNumber.error().with(written).with_number(least).with_number(most)),
    }
}

pub fn complain(effects: &mut Vec<Effect>, attribute: &'static str, error: Error) {
    effects.push(Effect::BadAttribute { attribute, error });
}

impl Attributes {
    fn all(&self, name: &str) -> impl Iterator<Item = &str> {
        self.list.iter().filter(move |each| each.name == name).map(|each| each.value.as_str())
    }

    pub(super) fn get(&self, name: &str) -> Option<&str> {
        self.all(name).next()
    }

    pub(super) fn captions(&self) -> impl Iterator<Item = &str> {
        self.all("data-move")
    }

    /// Without stray spaces; empty if it is absent.
    pub(super) fn text(&self, name: &str) -> &str {
        self.get(name).map_or("", trim)
    }

    /// Whether it is one of `keywords`, which are parted by commas.
    pub(super) fn is(&self, name: &str, keywords: &str) -> bool {
        split(keywords, b',').any(|keyword| self.text(name).eq_ignore_ascii_case(trim(keyword)))
    }

    pub(super) fn has(&self, name: &str) -> bool {
        match name {
            // Templates that cannot leave an attribute out write `daily="false"`.
            "daily" => self.get(name).is_some() && !self.is(name, "false, off, no, 0"),
            _ => !self.text(name).is_empty(),
        }
    }

    pub(super) fn is_diagram(&self) -> bool {
        self.is("controls", "none")
    }

    /// Whether the author has fixed the game, so that New game restarts it.
    pub(super) fn fixes_game(&self) -> bool {
        self.has("daily") || self.has("seed") || self.has("position") || self.has("replay")
    }

    /// Tells one author's game from another, so that a save resumes only under its own attributes.
    /// Slots and links are named with it, so its form is kept for ever.
    pub(super) fn signature(&self) -> String {
        let mut signature = String::new();
        for name in split("size goal seed daily position replay moves at controls", b' ') {
            let counts = match name {
                "daily" => self.has(name),
                // Or a diagram would take the place of a playable board further down.
                "controls" => self.is_diagram(),
                _ => self.get(name).is_some(),
            };
            if counts {
                let separator = if signature.is_empty() { "" } else { "&" };
                let value = if name == "daily" { "" } else { self.text(name) };
                signature = join(&[&signature, separator, name, "=", value]);
            }
        }
        signature
    }

    /// What can change without changing the game, and is proofread again if it does.
    pub(super) fn dress(&self) -> String {
        let mut dress = String::new();
        for name in split("keyboard controls theme arrow mark data-move", b' ') {
            self.all(name).for_each(|value| dress = join(&[&dress, name, value]));
        }
        dress
    }
}
