//! The element's attributes and children, as the author wrote them.

use super::name::{AttributeName, Role};

#[apply(from_js)]
#[derive(Clone, Debug, Default)]
pub struct Markup {
    /// The element's, or empty.
    pub id: String,
    /// `share-url` is resolved.
    pub attributes: Vec<Attribute>,
    /// Each different `data-move` among the element's children.
    pub captions: Vec<String>,
    pub pictures: Vec<Picture>,
    /// Only the browser knows every form of a CSS colour.
    pub has_unknown_color: bool,
    /// Those that the player has switched on in Settings.
    pub chosen: Vec<AttributeName>,
}

/// A child of the element that has `data-tile`.
#[apply(from_js)]
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture {
    pub tile: String,
    pub alt: String,
}

#[apply(from_js)]
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attribute {
    pub name: AttributeName,
    pub value: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Daily {
    Game,
    Puzzle,
}

/// Trims what JS trims, since slot names that were made there must not change.
pub fn trim(text: &str) -> &str {
    text.trim_matches(|c: char| c == '\u{feff}' || (c.is_whitespace() && c != '\u{85}'))
}

impl Markup {
    pub fn get(&self, name: AttributeName) -> Option<&str> {
        let find = |name| self.attributes.iter().find(|attribute| attribute.name == name);
        let alias = find(AttributeName::DataControls).filter(|_| name == AttributeName::Controls);
        alias.or_else(|| find(name)).map(|attribute| attribute.value.as_str())
    }

    /// Without stray spaces; `None` if that leaves nothing.
    pub fn text(&self, name: AttributeName) -> Option<&str> {
        self.get(name).map(trim).filter(|text| !text.is_empty())
    }

    pub fn is(&self, name: AttributeName, keyword: &str) -> bool {
        self.text(name).is_some_and(|text| text.eq_ignore_ascii_case(keyword))
    }

    pub fn has(&self, name: AttributeName) -> bool {
        if matches!(name, AttributeName::Daily | AttributeName::Strict | AttributeName::PlayTime) {
            // Templates that cannot leave an attribute out write `daily="false"`.
            let is_denied = ["false", "off", "no", "0"].iter().any(|no| self.is(name, no));
            return self.get(name).is_some() && !is_denied;
        }
        self.text(name).is_some()
    }

    pub fn daily(&self) -> Option<Daily> {
        let name = AttributeName::Daily;
        self.has(name).then(|| if self.is(name, "puzzle") { Daily::Puzzle } else { Daily::Game })
    }

    pub fn is_diagram(&self) -> bool {
        self.is(AttributeName::Controls, "none")
    }

    /// A minifier has taken `controls` for a boolean.
    pub fn has_bare_controls(&self) -> bool {
        let name = AttributeName::Controls;
        let is_bare = self.get(name) == Some("") || self.is(name, name.text());
        is_bare && self.get(AttributeName::DataControls).is_none()
    }

    pub fn fixes_game(&self) -> bool {
        use AttributeName::{Daily, Position, Replay, Seed};
        [Daily, Seed, Position, Replay].into_iter().any(|name| self.has(name))
    }

    /// Slots and links are named with it, so its form is kept for ever.
    pub fn signature(&self) -> String {
        let part = |&name: &AttributeName| {
            let value = match name {
                AttributeName::Daily => self.daily().map(|daily| match daily {
                    Daily::Game => "",
                    Daily::Puzzle => "puzzle",
                }),
                // Or a diagram would take the place of a playable board further down.
                AttributeName::Controls => self.text(name).filter(|_| self.is_diagram()),
                _ => self.get(name).filter(|_| name.role() == Role::Game).map(trim),
            };
            Some(format!("{}={}", name.text(), value?))
        };
        AttributeName::ALL.iter().filter_map(part).collect::<Vec<_>>().join("&")
    }

    pub fn look(&self) -> Vec<Attribute> {
        let look = self.attributes.iter().filter(|attribute| attribute.name.role() == Role::Look);
        look.cloned().collect()
    }
}
