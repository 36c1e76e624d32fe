//! `localStorage`, made safe to rely on: what it refuses waits in memory.

use crate::saves::{NAMESPACE, Store};
use crate::text::join;
use js_sys::{Array, Map};
use wasm_bindgen::prelude::*;
use web_sys::Storage;

/// Even asking for it throws in a sandboxed frame.
fn local_storage() -> Option<Storage> {
    js_sys::global().unchecked_into::<web_sys::Window>().local_storage().ok()?
}

fn stored(storage: Option<&Storage>, key: &str) -> Option<String> {
    storage?.get_item(&join(&[NAMESPACE, key])).ok()?
}

pub struct BrowserStore {
    storage: Option<Storage>,
    /// Writes that have not landed, oldest first. They land in that order, so a slot is never
    /// overwritten before its old game is filed. JS owns the map, which outlives a freed seat.
    waiting: Map,
}

impl BrowserStore {
    pub fn new(waiting: Map, persistent: bool) -> Self {
        Self { storage: persistent.then(local_storage).flatten(), waiting }
    }

    fn waiting_keys(&self) -> Vec<String> {
        let keys = Array::from(&self.waiting.keys());
        let mut names = Vec::new();
        while let Some(key) = keys.shift().as_string() {
            names.push(key);
        }
        names
    }

    fn write(&self, key: &str, value: &str) -> bool {
        let key = join(&[NAMESPACE, key]);
        self.storage.as_ref().is_some_and(|storage| storage.set_item(&key, value).is_ok())
    }
}

impl Store for BrowserStore {
    fn get(&self, key: &str) -> Option<String> {
        self.waiting.get(&key.into()).as_string().or_else(|| stored(self.storage.as_ref(), key))
    }

    fn set(&self, key: &str, value: &str) {
        if self.waiting.size() == 0 && self.write(key, value) {
            return;
        }
        self.waiting.delete(&key.into());
        self.waiting.set(&key.into(), &value.into());
        if self.storage.is_some() {
            for key in self.waiting_keys() {
                if !self.write(&key, &self.get(&key).unwrap_or_default()) {
                    break;
                }
                self.waiting.delete(&key.as_str().into());
            }
        }
    }

    fn remove(&self, key: &str) {
        self.waiting.delete(&key.into());
        if let Some(storage) = &self.storage {
            let _ = storage.remove_item(&join(&[NAMESPACE, key]));
        }
    }

    fn keys(&self) -> Vec<String> {
        let mut keys = self.waiting_keys();
        let Some(storage) = &self.storage else { return keys };
        for index in 0.. {
            let Ok(Some(key)) = storage.key(index) else { break };
            if let Some(key) = key.strip_prefix(NAMESPACE)
                && self.waiting.get(&key.into()).is_undefined()
            {
                keys.push(key.into());
            }
        }
        keys
    }

    fn is_behind(&self) -> bool {
        self.storage.is_some() && self.waiting.size() > 0
    }
}

const SETTING: &str = "setting:";

#[wasm_bindgen(js_name = readSetting)]
pub fn read_setting(name: &str) -> Option<String> {
    stored(local_storage().as_ref(), &join(&[SETTING, name]))
}

#[wasm_bindgen(js_name = writeSetting)]
pub fn write_setting(name: &str, value: &str) {
    BrowserStore::new(Map::new(), true).write(&join(&[SETTING, name]), value);
}
