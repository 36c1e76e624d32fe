//! Why an argument or a text was refused.

use serde::ser::{Serialize, SerializeStruct, Serializer};
use std::fmt;

/// A result whose error is usually an [`Error`].
pub type Result<T, E = Error> = std::result::Result<T, E>;

macro_rules! causes {
    ($($name:ident $code:literal $message:literal,)*) => {
        /// What went wrong. Each cause has a stable code, under which `www/lang` translates it.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum Cause { $(#[doc = $message] $name,)* }

        impl Cause {
            fn code(self) -> &'static str {
                match self { $(Self::$name => $code,)* }
            }

            /// `{0}` stands for the first detail, and so on.
            fn template(self) -> &'static str {
                match self { $(Self::$name => $message,)* }
            }
        }
    };
}

causes! {
    BadSize "bad-size" "There is no size {0}: sizes go from 3 to 8.",
    BadGoal "bad-goal" "The goal must be a power of two from 8 to 2^40, not {0}.",
    BadSeed "bad-seed" "The seed must be text of at most 4,096 bytes.",
    BadDirection "bad-direction" "The direction must be up, right, down or left, not {0}.",
    BadOptions "bad-options" "The options must be an object, not {0}.",
    NoText "no-text" "There is no text to read.",
    TextTooLong "text-too-long" "The text is too long: the limit is 2,000,000 bytes.",
    NotAGame "not-a-game" "This text is not a game: it holds no link, record, save or board.",
    BadTile "bad-tile" "The value {0} in row {1}, column {2} is not a tile: tiles are 2, 4, 8 and so on.",
    TileTooLarge "tile-too-large" "The value {0} in row {1}, column {2} is above the largest tile allowed, 1099511627776 (2^40).",
    RowLength "row-length" "A board of {2} rows needs {2} cells in each, but row {0} has {1}.",
    CellCount "cell-count" "{0} cells make no square board: sizes go from 3 to 8.",
    EmptyBoard "empty-board" "The board is empty: it needs at least one tile.",
    SaveIncomplete "save-incomplete" "The save is incomplete: copy all of it.",
    BadSave "bad-save" "This is not a save of the original 2048: its {0} is missing or wrong.",
    CutOff "cut-off" "The game is cut off: its end is missing.",
    Damaged "damaged" "The game is damaged: its text was altered.",
    NewerVersion "newer-version" "The game was made by a newer version of 2048.",
    TooManyMoves "too-many-moves" "The record has too many moves: the limit is 500,000.",
    IsExport "is-export" "This is an export of several games: open it with Menu → Import.",
    GameGone "game-gone" "That game is no longer here.",
    BadKeyword "bad-keyword" "“{0}” is not one of: {1}.",
    SizeConflict "size-conflict" "The size is set to {0}, but this game is {1}×{1}.",
    SpareRows "spare-rows" "It is unclear which blank rows belong to the board: delete the others.",
    SeveralBoards "several-boards" "The text holds more than one board: paste only one.",
    TilesOrRanks "tiles-or-ranks" "The digits could be tiles or ranks: write the tiles with spaces between them.",
    ForeignReplay "foreign-replay" "This is a 2048verse replay, which cannot be opened: paste a position link.",
    BadNumber "bad-number" "“{0}” is not a whole number from {1} to {2}.",
    BadMark "bad-mark" "“{0}” is not a list of cells, each a row and a column from 1 to {1}, as in “3,1 3,2”.",
    TooManyLabels "too-many-labels" "There are {0} labels: the limit is {1}.",
    LabelTooLong "label-too-long" "“{0}” is too long: the limit is {1} characters.",
    BadPicture "bad-picture" "“{0}” is not a tile: pictures are for 2, 4, 8 and so on, up to {1}.",
    BadColor "bad-color" "“{0}” is not a CSS colour, such as “teal” or “#1f7ac2”.",
    BareControls "bare-controls" "It has no value. HTML minifiers drop that, so write data-controls.",
    NeedsAttribute "needs-attribute" "It means nothing without {0}.",
    AttributeConflict "attribute-conflict" "It means nothing with {0}.",
    NoSolution "no-solution" "The puzzle has no solution: {0} cannot be made within the moves allowed, {1}.",
    AlreadySolved "already-solved" "The goal must be above every tile of the puzzle.",
}

/// A cause and the details that its message names.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    /// The kind of fault.
    pub cause: Cause,
    pub(crate) details: Vec<String>,
}

const LONGEST_DETAIL: usize = 24;

impl Error {
    /// Adds a detail, shortened if it is long: it may be anything that a user pasted.
    pub(crate) fn with(mut self, detail: impl fmt::Display) -> Self {
        let detail = detail.to_string();
        let mut characters = detail.chars().map(|character| character.max(' '));
        let start: String = characters.by_ref().take(LONGEST_DETAIL).collect();
        self.details.push(if characters.next().is_some() { start + "…" } else { start });
        self
    }

    /// The cause's stable name, such as `bad-size`.
    #[must_use]
    pub fn code(&self) -> &'static str {
        self.cause.code()
    }

    /// The English message.
    #[must_use]
    pub fn message(&self) -> String {
        // Split at the braces, every second piece is the number of a detail.
        let pieces = self.cause.template().split(['{', '}']);
        let detail = |piece: &str| self.details.get(piece.parse::<usize>().ok()?);
        pieces.map(|piece| detail(piece).map_or(piece, String::as_str)).collect()
    }
}

impl Cause {
    pub(crate) fn error(self) -> Error {
        Error { cause: self, details: Vec::new() }
    }
}

impl From<Cause> for Error {
    fn from(cause: Cause) -> Self {
        cause.error()
    }
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.message())
    }
}

/// With the details, so that the message can be given in another language.
impl Serialize for Error {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut refusal = serializer.serialize_struct("Refusal", 3)?;
        refusal.serialize_field("code", self.code())?;
        refusal.serialize_field("message", &self.message())?;
        refusal.serialize_field("details", &self.details)?;
        refusal.end()
    }
}

impl std::error::Error for Error {}
