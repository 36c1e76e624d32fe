//! The one table of the element's attributes. The build reads it for JS and for WordPress.

/// What changing an attribute does.
#[apply(to_js)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// It chooses the game. These name slots and links, in the table's order, so that is for ever.
    Game,
    /// It keeps the game, and the attributes are proofread again.
    Look,
    /// It keeps the game, and no value is wrong.
    Free,
    /// Likewise, but it may name an address, which neither a URL nor a shortcode may set.
    Address,
}

macro_rules! attributes {
    ($($name:ident $text:literal $role:ident,)*) => {
        #[apply(to_js)]
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum AttributeName { $(#[serde(rename = $text)] $name,)* }

        impl AttributeName {
            pub const ALL: &[Self] = &[$(Self::$name,)*];

            pub fn text(self) -> &'static str {
                match self { $(Self::$name => $text,)* }
            }

            pub fn role(self) -> Role {
                match self { $(Self::$name => Role::$role,)* }
            }
        }
    };
}

attributes! {
    Size "size" Game,
    Goal "goal" Game,
    Seed "seed" Game,
    Daily "daily" Game,
    Position "position" Game,
    Replay "replay" Game,
    Moves "moves" Game,
    At "at" Game,
    Arrow "arrow" Look,
    Mark "mark" Look,
    Keyboard "keyboard" Look,
    Controls "controls" Look,
    DataControls "data-controls" Look,
    Theme "theme" Look,
    Name "name" Look,
    Labels "labels" Look,
    Color "color" Look,
    Strict "strict" Look,
    PlayTime "clock" Look,
    Save "save" Free,
    Lang "lang" Free,
    Coach "coach" Address,
    ShareUrl "share-url" Address,
}

impl AttributeName {
    /// Whether, as a parameter of the standalone page, it tells one game from another.
    pub fn names_page(text: &str) -> bool {
        let is_naming = |name: Self| {
            name.role() == Role::Game || matches!(name, Self::Arrow | Self::Mark | Self::Save)
        };
        Self::from_text(text).is_some_and(is_naming)
    }

    /// Whether the standalone page's links keep it.
    pub fn stays_in_links(text: &str) -> bool {
        use AttributeName::*;
        let is_look =
            |name| matches!(name, Name | Labels | Color | DataControls | Strict | PlayTime);
        Self::names_page(text) || Self::from_text(text).is_some_and(is_look)
    }

    pub fn from_text(text: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|name| name.text() == text)
    }
}
