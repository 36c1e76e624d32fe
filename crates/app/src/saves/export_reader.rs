//! Reads an export, whatever mail has done to its lines.
//!
//! Everything in an export knows its own length. So the reader drops all that no export holds
//! (spaces, line breaks, quote marks) and takes what is left item by item.

use super::export::{ASIDE, END, HEADING, NOTE};
use super::save::Save;
use game_2048::format::SAVE_NAME;
use game_2048::format::digits::split_digits;
use game_2048::format::envelope::Reader;
use game_2048::{Cause, Result};

pub enum Item {
    Save(Save),
    Counter {
        key: String,
        value: String,
        line: usize,
    },
    /// On this line, counted from 1.
    Damage(usize),
}

pub struct ExportReader {
    text: String,
    /// The characters that count.
    joined: String,
    /// Where each line starts, in `text` and in `joined`.
    lines: Vec<(usize, usize)>,
    at: usize,
    /// Between a heading, or a first save, and an end. Text outside is somebody's letter.
    is_inside: bool,
    is_cut_off: bool,
    /// The last thing read was damaged. What follows is more of it, until an item is read.
    is_in_damage: bool,
}

/// Whether a text that starts like this is an export, of any version.
pub fn is_export(start: &str) -> bool {
    !matches!(ExportReader::new(start), Ok(None))
}

impl ExportReader {
    /// `None` if the text holds neither an export's heading nor a save.
    pub fn new(text: &str) -> Result<Option<Self>, Cause> {
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let (mut joined, mut lines, mut start) = (String::new(), Vec::new(), 0);
        for line in text.split_inclusive('\n') {
            lines.push((start, joined.len()));
            joined.extend(line.chars().filter(|&c| c.is_ascii_alphanumeric() || "-_:".contains(c)));
            start += line.len();
        }
        let version = joined.split_once(HEADING).and_then(|(_, rest)| rest.chars().next());
        let has_save = || {
            joined.match_indices(SAVE_NAME).any(|(at, _)| Save::read_first(&joined[at..]).is_ok())
        };
        match version {
            Some('4'..='9') => return Err(Cause::NewerVersion),
            Some('1'..='3') => {}
            _ if has_save() => {}
            _ => return Ok(None),
        }
        Ok(Some(Self {
            text,
            joined,
            lines,
            at: 0,
            is_inside: false,
            is_cut_off: false,
            is_in_damage: false,
        }))
    }

    pub fn percent(&self) -> u64 {
        100 * self.at as u64 / self.joined.len() as u64
    }

    /// Once all is read.
    pub fn is_cut_off(&self) -> bool {
        self.is_cut_off || self.is_inside
    }

    /// The index of the line that is being read.
    fn line(&self) -> usize {
        self.lines.partition_point(|&(_, start)| start <= self.at) - 1
    }

    fn next_line_start(&self) -> usize {
        self.lines.get(self.line() + 1).map_or(self.joined.len(), |&(_, start)| start)
    }

    /// What starts here, and its length. Headings, ends and labels are no item.
    fn read(&mut self) -> Result<(Option<Item>, usize), Cause> {
        let rest = &self.joined[self.at..];
        if let Some(version) =
            rest.strip_prefix(HEADING).filter(|version| version.starts_with(['1', '2', '3']))
        {
            (self.is_cut_off, self.is_inside) = (self.is_cut_off || self.is_inside, true);
            return Ok((None, rest.len() - version.len() + 1));
        }
        if rest.starts_with(SAVE_NAME) {
            self.is_inside = true;
            let save = Save::read_first(rest)?;
            let length = save.text.len();
            return Ok((Some(Item::Save(save)), length));
        }
        if rest.starts_with(NOTE) {
            let (_, mut body, after) = Reader::open(NOTE, 1, rest.as_bytes())?;
            let (key, value) = (body.text()?, body.text()?);
            let item = if key == ASIDE {
                Item::Save(Save::read(value))
            } else {
                Item::Counter { key, value, line: self.line() + 1 }
            };
            return Ok((Some(item), rest.len() - after.len()));
        }
        if !self.is_inside {
            return Err(Cause::NotAGame);
        }
        if rest.starts_with(END) {
            self.is_inside = false;
            return Ok((None, END.len()));
        }
        self.read_version_1()
    }

    /// There, lines are `game SAVE`, `aside TEXT` and `KEY NUMBER`.
    fn read_version_1(&self) -> Result<(Option<Item>, usize), Cause> {
        let rest = &self.joined[self.at..];
        if rest.strip_prefix("game").is_some_and(|save| save.starts_with(SAVE_NAME)) {
            return Ok((None, "game".len()));
        }
        if rest.starts_with(ASIDE) {
            let line = self.text[self.lines[self.line()].0..].lines().next().unwrap_or_default();
            let (_, text) = line.split_once(ASIDE).ok_or(Cause::Damaged)?;
            let save = Save::read(text.trim().into());
            return Ok((Some(Item::Save(save)), self.next_line_start() - self.at));
        }
        let after_key = match (rest.strip_prefix("best:"), rest.strip_prefix("streak")) {
            (Some(size), _) => {
                size.get(1..).map(|rest| rest.strip_prefix(":assisted").unwrap_or(rest))
            }
            (_, Some(rest)) => Some(rest.strip_prefix(":other").unwrap_or(rest)),
            _ => None,
        };
        let after_key = after_key.ok_or(Cause::Damaged)?;
        let (value, after) = split_digits(after_key);
        // It has no checksum, so only what follows shows that it is whole.
        if !["best:", "streak", END].iter().any(|next| after.starts_with(next)) {
            return Err(Cause::Damaged);
        }
        let key = rest[..rest.len() - after_key.len()].into();
        Ok((
            Some(Item::Counter { key, value: value.into(), line: self.line() + 1 }),
            rest.len() - after.len(),
        ))
    }

    /// To the next line, or to what may be an item before that.
    fn skip(&mut self) {
        let names = [HEADING, SAVE_NAME, NOTE];
        let starts_item =
            |&at: &usize| names.iter().any(|name| self.joined[at..].starts_with(name));
        let end = self.next_line_start();
        self.at = (self.at + 1..end).find(starts_item).unwrap_or(end);
    }
}

impl Iterator for ExportReader {
    type Item = Item;

    fn next(&mut self) -> Option<Item> {
        while self.at < self.joined.len() {
            let is_save = self.joined[self.at..].starts_with(SAVE_NAME);
            if let Ok((item, length)) = self.read() {
                (self.at, self.is_in_damage) = (self.at + length, false);
                if item.is_some() {
                    return item;
                }
            } else {
                let (line, is_new) =
                    (self.line() + 1, self.is_inside && (is_save || !self.is_in_damage));
                self.is_in_damage = true;
                self.skip();
                if is_new {
                    return Some(Item::Damage(line));
                }
            }
        }
        None
    }
}
