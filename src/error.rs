//! Why an argument or a text was refused.

use serde::ser::{Serialize, SerializeStruct, Serializer};
use std::fmt;

/// A result whose error is usually an [`Error`].
pub type Result<T, E = Error> = std::result::Result<T, E>;

macro_rules! causes {
    ($($name:ident $code:literal,)*) => {
        /// What went wrong. Each cause has a stable code, under which `www/lang` has its message.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum Cause { $(#[doc = $code] $name,)* }

        impl Cause {
            fn code(self) -> &'static str {
                match self { $(Self::$name => $code,)* }
            }
        }
    };
}

causes! {
    BadSize "bad-size",
    BadGoal "bad-goal",
    BadSeed "bad-seed",
    BadDirection "bad-direction",
    BadOptions "bad-options",
    NoText "no-text",
    TextTooLong "text-too-long",
    NotAGame "not-a-game",
    BadTile "bad-tile",
    TileTooLarge "tile-too-large",
    RowLength "row-length",
    CellCount "cell-count",
    EmptyBoard "empty-board",
    SaveIncomplete "save-incomplete",
    BadSave "bad-save",
    CutOff "cut-off",
    Damaged "damaged",
    NewerVersion "newer-version",
    TooManyMoves "too-many-moves",
    IsExport "is-export",
    GameGone "game-gone",
    BadKeyword "bad-keyword",
    SizeConflict "size-conflict",
    SpareRows "spare-rows",
    SeveralBoards "several-boards",
    TilesOrRanks "tiles-or-ranks",
    ForeignReplay "foreign-replay",
    BadShape "bad-shape",
    LockedTiles "locked-tiles",
    BadMove "bad-move",
    BadCharacter "bad-character",
    ReplayTooLong "replay-too-long",
    BadNumber "bad-number",
    BadMark "bad-mark",
    TooManyLabels "too-many-labels",
    LabelTooLong "label-too-long",
    BadPicture "bad-picture",
    BadColor "bad-color",
    BareControls "bare-controls",
    NeedsAttribute "needs-attribute",
    AttributeConflict "attribute-conflict",
    NoSolution "no-solution",
    AlreadySolved "already-solved",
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
    #[must_use]
    pub fn with(mut self, detail: impl fmt::Display) -> Self {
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
    /// `{0}` stands for the first detail, and so on. The file has a line for each code, and no
    /// escapes, which spares every program a JSON parser.
    fn template(self) -> &'static str {
        let messages = include_str!("../www/lang/en/errors.json").lines();
        let mut fields = messages.map(|line| line.split('"').skip(1).step_by(2));
        let message = fields
            .find_map(|mut line| line.next().filter(|&code| code == self.code()).and(line.next()));
        message.expect("a test finds every code in the file")
    }

    /// An error with no details yet.
    #[must_use]
    pub fn error(self) -> Error {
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
