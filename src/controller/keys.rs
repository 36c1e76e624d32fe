//! Which key means what.

use super::command::Command;
use super::state::Controller;
use super::update::{Effect, Update};
use crate::board::Direction;

/// A `keydown` event, and where the focus was.
#[cfg_attr(feature = "element", macro_rules_attribute::apply(crate::bridge::from_js))]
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

impl Key {
    /// The Latin letter, digit or sign that the key stands for, or 0.
    fn character(&self) -> u8 {
        match (self.key.as_bytes(), self.code.as_bytes()) {
            // AZERTY's digits need Shift, so they go by position.
            (key, [b'D', b'i', b'g', b'i', b't', digit]) if key != b"?" => *digit,
            ([character], _) => character.to_ascii_lowercase(),
            // A layout without Latin letters: go by position.
            ([0x80..=0xff, ..], [b'K', b'e', b'y', letter]) => letter.to_ascii_lowercase(),
            _ => 0,
        }
    }

    fn direction(&self) -> Option<Direction> {
        match (self.key.as_str(), self.code.as_str(), self.character()) {
            ("ArrowUp", ..) | (_, "KeyW", _) => Some(Direction::Up),
            ("ArrowRight", ..) | (_, "KeyD", _) => Some(Direction::Right),
            ("ArrowDown", ..) | (_, "KeyS", _) => Some(Direction::Down),
            ("ArrowLeft", ..) | (_, "KeyA", _) => Some(Direction::Left),
            (.., b'k') => Some(Direction::Up),
            (.., b'l') => Some(Direction::Right),
            (.., b'j') => Some(Direction::Down),
            (.., b'h') => Some(Direction::Left),
            _ => None,
        }
    }
}

impl Controller {
    /// `None` if the key is the browser's or the page's.
    pub fn press(&mut self, key: &Key, now: u64) -> Option<Update> {
        let command = self.command_for(key)?;
        self.apply(command, now).ok()
    }

    fn command_for(&mut self, key: &Key) -> Option<Command> {
        let has_coach = self.has_coach();
        let undo = if key.shift { Command::Redo } else { Command::Undo };
        if key.key == "Escape" && !key.control {
            return Some(if self.shows_win_prompt() { Command::KeepGoing } else { Command::Leave });
        }
        if key.in_field || key.control {
            return (!key.in_field && key.character() == b'z').then_some(undo);
        }
        if let Some(direction) = key.direction() {
            if key.on_button {
                // Away from the last button pressed, which Enter would press again.
                self.effects.push(Effect::FocusBoard);
            }
            return Some(Command::Push { direction });
        }
        Some(match key.character() {
            _ if key.key == "Enter" && self.shows_win_prompt() && !key.on_button => {
                Command::KeepGoing
            }
            // Some layouts have U where W, A, S or D usually is.
            _ if key.key == "Backspace" => undo,
            b'u' => undo,
            b'i' | b'p' if key.repeat => return None,
            b'i' if has_coach => Command::Hint,
            b'p' if has_coach || self.replay.is_some() => Command::Play,
            b'b' => Command::ReadBoard,
            b'?' => Command::ListKeys,
            digit @ b'1'..=b'8' => Command::ReadRow { row: usize::from(digit - b'0') },
            _ => return None,
        })
    }
}
