//! The origin's storage, made safe to rely on: what it refuses waits in memory.

use super::keys::{SLOT, is_mirrored, parse_counter, past_key};
use std::cell::{Cell, RefCell};

/// Every key of ours starts with this.
pub const NAMESPACE: &str = "game-2048:";

/// `localStorage` in a browser, a map in tests.
pub trait Disk {
    fn get(&self, key: &str) -> Option<String>;
    fn holds(&self, key: &str, value: &str) -> bool {
        self.get(key).is_some_and(|held| held == value)
    }
    /// `false` if there is no room.
    fn set(&self, key: &str, value: &str) -> bool;
    fn remove(&self, key: &str);
    fn keys(&self) -> Vec<String>;
}

/// Takes and gives keys without the namespace. With no disk, it holds everything in memory.
#[derive(Default)]
pub struct Storage {
    disk: Option<Box<dyn Disk>>,
    /// Writes that have not landed, oldest first. They land in that order, so a slot is never
    /// overwritten before its old game is kept.
    waiting: RefCell<Vec<Write>>,
    /// The mirrored keys whose copies in the database are out of date.
    unmirrored: RefCell<Vec<String>>,
    /// Anything was written since `changes` was last called.
    has_changed: Cell<bool>,
}

struct Write {
    key: String,
    value: String,
    /// What the disk held under the key when it refused this.
    replaces: Option<String>,
}

impl Write {
    /// Whether another tab has written the key since, given what the disk holds now.
    fn is_overtaken(&self, landed: &Option<String>) -> bool {
        landed.is_some() && *landed != self.replaces
    }
}

impl Storage {
    pub fn on(disk: Box<dyn Disk>) -> Self {
        Self { disk: Some(disk), ..Self::default() }
    }

    pub fn has_disk(&self) -> bool {
        self.disk.is_some()
    }

    pub fn get(&self, key: &str) -> Option<String> {
        let landed = self.landed(key);
        match self.waiting.borrow().iter().find(|write| write.key == key) {
            Some(write) if !write.is_overtaken(&landed) => Some(write.value.clone()),
            _ => landed,
        }
    }

    /// Whether the disk has exactly this. It is quicker than `get`, and each move asks.
    pub fn has_landed(&self, key: &str, value: &str) -> bool {
        let is_on_disk = |disk: &dyn Disk| disk.holds(&format!("{NAMESPACE}{key}"), value);
        !self.has_waiting_writes() && self.disk.as_deref().is_some_and(is_on_disk)
    }

    pub fn set(&self, key: &str, value: &str) {
        self.has_changed.set(true);
        self.note_change(key);
        self.cancel_write(key);
        if !self.flush() || !self.land(key, value) {
            let write = Write { key: key.into(), value: value.into(), replaces: self.landed(key) };
            self.waiting.borrow_mut().push(write);
        }
    }

    pub fn remove(&self, key: &str) {
        self.note_change(key);
        self.cancel_write(key);
        if let Some(disk) = &self.disk {
            disk.remove(&format!("{NAMESPACE}{key}"));
        }
        self.flush();
    }

    /// 0 if there is none.
    pub fn number(&self, key: &str) -> u64 {
        self.get(key).and_then(|text| parse_counter(&text)).unwrap_or(0)
    }

    pub fn set_number(&self, key: &str, number: u64) {
        if number != self.number(key) {
            self.set(key, &number.to_string());
        }
    }

    pub fn raise(&self, key: &str, number: u64) {
        if number > self.number(key) {
            self.set(key, &number.to_string());
        }
    }

    /// The old key stays for as long as the disk has no room for the new one.
    pub fn rename(&self, old: &str, new: &str) {
        if let Some(value) = self.get(old) {
            self.set(new, &value);
            self.remove_once_replaced(old);
        }
    }

    /// For a key whose value has just been written elsewhere. It stays if that has not landed.
    pub fn remove_once_replaced(&self, key: &str) {
        if !self.is_behind() {
            self.remove(key);
        }
    }

    pub fn keys(&self) -> Vec<String> {
        let waiting = self.waiting.borrow();
        let on_disk = self.disk.as_ref().map(|disk| disk.keys()).unwrap_or_default();
        let ours = on_disk.iter().filter_map(|key| key.strip_prefix(NAMESPACE));
        let landed = ours.filter(|&key| waiting.iter().all(|write| write.key != key));
        landed.chain(waiting.iter().map(|write| write.key.as_str())).map(String::from).collect()
    }

    /// Whether something would be lost if the page closed now.
    pub fn has_waiting_writes(&self) -> bool {
        !self.waiting.borrow().is_empty()
    }

    /// Whether writes wait because the disk is full.
    pub fn is_behind(&self) -> bool {
        self.disk.is_some() && self.has_waiting_writes()
    }

    /// Returns whether nothing waits any more. A write gives way to one that another tab has made
    /// in the meantime, and if it was a game, that joins the past games.
    pub fn flush(&self) -> bool {
        let mut waiting = self.waiting.borrow_mut();
        for write in waiting.iter_mut() {
            if write.key.starts_with(SLOT) && write.is_overtaken(&self.landed(&write.key)) {
                (write.key, write.replaces) = (past_key(&write.value), None);
            }
        }
        while let Some(write) = waiting.first()
            && (write.is_overtaken(&self.landed(&write.key)) || self.land(&write.key, &write.value))
        {
            waiting.remove(0);
        }
        waiting.is_empty()
    }

    pub fn has_changed(&self) -> bool {
        self.has_changed.get() || !self.unmirrored.borrow().is_empty()
    }

    /// What the database's copies should now be.
    pub fn changes(&self) -> Vec<(String, Option<String>)> {
        self.has_changed.set(false);
        self.unmirrored.borrow().iter().map(|key| (key.clone(), self.get(key))).collect()
    }

    pub fn mark_mirrored(&self, copies: &[(String, Option<String>)]) {
        for (key, _) in copies.iter().filter(|(key, copy)| self.get(key) == *copy) {
            self.unmirrored.borrow_mut().retain(|other| other != key);
        }
    }

    fn note_change(&self, key: &str) {
        let mut unmirrored = self.unmirrored.borrow_mut();
        if is_mirrored(key) && !unmirrored.iter().any(|other| other == key) {
            unmirrored.push(key.into());
        }
    }

    fn landed(&self, key: &str) -> Option<String> {
        self.disk.as_ref()?.get(&format!("{NAMESPACE}{key}"))
    }

    fn land(&self, key: &str, value: &str) -> bool {
        self.disk.as_ref().is_some_and(|disk| disk.set(&format!("{NAMESPACE}{key}"), value))
    }

    fn cancel_write(&self, key: &str) {
        self.waiting.borrow_mut().retain(|write| write.key != key);
    }
}
