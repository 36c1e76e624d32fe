//! The origin's storage, made safe to rely on: what it refuses waits in memory.

use crate::text::join;
use std::cell::RefCell;

/// Every key of ours starts with this.
pub const NAMESPACE: &str = "game-2048:";

/// `localStorage` in a browser, a map in tests.
pub trait Disk {
    fn get(&self, key: &str) -> Option<String>;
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
    /// overwritten before its old game is filed.
    waiting: RefCell<Vec<(String, String)>>,
}

impl Storage {
    pub fn on(disk: Box<dyn Disk>) -> Self {
        Self { disk: Some(disk), waiting: RefCell::default() }
    }

    pub fn get(&self, key: &str) -> Option<String> {
        match self.waiting.borrow().iter().find(|write| write.0 == key) {
            Some(write) => Some(write.1.clone()),
            None => self.disk.as_ref()?.get(&join(&[NAMESPACE, key])),
        }
    }

    pub fn set(&self, key: &str, value: &str) {
        self.cancel_write(key);
        self.waiting.borrow_mut().push((key.into(), value.into()));
        self.flush();
    }

    pub fn remove(&self, key: &str) {
        self.cancel_write(key);
        if let Some(disk) = &self.disk {
            disk.remove(&join(&[NAMESPACE, key]));
        }
        self.flush();
    }

    pub fn keys(&self) -> Vec<String> {
        let waiting = self.waiting.borrow();
        let mut keys = Vec::new();
        for key in self.disk.as_ref().map(|disk| disk.keys()).unwrap_or_default() {
            if let Some(key) = key.strip_prefix(NAMESPACE)
                && !waiting.iter().any(|write| write.0 == key)
            {
                keys.push(key.into());
            }
        }
        waiting.iter().for_each(|write| keys.push(write.0.clone()));
        keys
    }

    /// Another tab wrote this key. A write of ours must not hide that one, and later replace it.
    pub fn yield_to_other_tab(&self, namespaced_key: &str) {
        self.cancel_write(namespaced_key.strip_prefix(NAMESPACE).unwrap_or(""));
    }

    /// Whether something would be lost if the page closed now.
    pub fn has_waiting_writes(&self) -> bool {
        !self.waiting.borrow().is_empty()
    }

    /// Whether writes wait because the disk is full.
    pub fn is_behind(&self) -> bool {
        self.disk.is_some() && self.has_waiting_writes()
    }

    fn cancel_write(&self, key: &str) {
        let mut waiting = self.waiting.borrow_mut();
        if let Some(at) = waiting.iter().position(|write| write.0 == key) {
            waiting.remove(at);
        }
    }

    fn flush(&self) {
        let mut waiting = self.waiting.borrow_mut();
        while let (Some(disk), Some((key, value))) = (&self.disk, waiting.first())
            && disk.set(&join(&[NAMESPACE, key]), value)
        {
            waiting.remove(0);
        }
    }
}
