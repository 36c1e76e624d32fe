//! Which key means what.

use crate::command::Command;
use crate::tools::Tools;
use game_2048::Direction;
use game_2048::GameOptions;

/// A `keydown` event, and where the focus was.
#[apply(from_js)]
#[derive(Clone, Debug, Default)]
pub struct Key {
    pub key: String,
    pub code: String,
    pub shift: bool,
    /// Ctrl or ⌘.
    pub control: bool,
    /// The key is being held down.
    pub repeat: bool,
    pub on_button: bool,
    /// On the scrubber or a list, which have their own use for most keys.
    pub in_field: bool,
}

/// What the meaning of a key depends on.
pub struct Situation {
    /// A key does not do what the board shows no sign of.
    pub tools: Tools,
    pub is_replaying: bool,
    pub shows_win_prompt: bool,
    pub on_enter: Option<Command>,
}

impl Key {
    /// The Latin letter, digit or sign that the key stands for.
    fn character(&self) -> Option<char> {
        let on_key = |kind| self.code.strip_prefix(kind)?.parse::<char>().ok();
        let character = match on_key("Digit") {
            // AZERTY's digits need Shift, so they go by position.
            Some(digit) if self.key != "?" => digit,
            _ if self.key.is_ascii() => self.key.parse().ok()?,
            // A layout without Latin letters: go by position.
            _ => on_key("Key")?,
        };
        Some(character.to_ascii_lowercase())
    }

    /// The way that this key slides the tiles.
    pub fn direction(&self) -> Option<Direction> {
        match (self.key.as_str(), self.code.as_str(), self.character()) {
            _ if self.control => None,
            ("ArrowUp", ..) | (_, "KeyW", _) => Some(Direction::Up),
            ("ArrowRight", ..) | (_, "KeyD", _) => Some(Direction::Right),
            ("ArrowDown", ..) | (_, "KeyS", _) => Some(Direction::Down),
            ("ArrowLeft", ..) | (_, "KeyA", _) => Some(Direction::Left),
            (.., Some('k')) => Some(Direction::Up),
            (.., Some('l')) => Some(Direction::Right),
            (.., Some('j')) => Some(Direction::Down),
            (.., Some('h')) => Some(Direction::Left),
            _ => None,
        }
    }

    /// `None` if the key is the browser's or the page's.
    pub fn command(&self, board: Situation) -> Option<Command> {
        let undo = board.tools.has_buttons.then_some(if self.shift {
            Command::Redo
        } else {
            Command::Undo
        });
        let has_coach = board.tools.has_coach && board.tools.has_buttons;
        if self.key == "Escape" && !self.control {
            return Some(if board.shows_win_prompt { Command::KeepGoing } else { Command::Leave });
        }
        if self.in_field || self.control {
            return undo.filter(|_| !self.in_field && self.character() == Some('z'));
        }
        if let Some(direction) = self.direction() {
            return Some(Command::Push { direction });
        }
        if self.key == "Enter" {
            return board.on_enter.filter(|_| !self.on_button && !self.repeat);
        }
        // Some layouts have U where W, A, S or D usually is.
        if self.key == "Backspace" {
            return undo;
        }
        match self.character()? {
            'u' => undo,
            'i' | 'p' | 'r' if self.repeat => None,
            'r' => Some(Command::NewGame { options: GameOptions::default() }),
            'i' if has_coach => Some(Command::Hint),
            'p' if has_coach || board.is_replaying => Some(Command::Play),
            'b' => Some(Command::ReadBoard),
            '?' => Some(Command::ListKeys),
            digit @ '1'..='8' => Some(Command::ReadRow { row: digit.to_digit(10)? as usize }),
            _ => None,
        }
    }
}
