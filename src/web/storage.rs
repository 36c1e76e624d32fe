//! The browser's storage as a `Store`, under our namespace.

use crate::saves::{NAMESPACE, Store};
use crate::text::join;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// The class of `www/storage.js`: a `Storage` that never throws.
    #[wasm_bindgen(extends = web_sys::Storage, typescript_type = "{ isBehind: boolean }")]
    pub type PatientStorage;

    #[wasm_bindgen(method, getter, js_name = isBehind)]
    fn has_waiting_writes(this: &PatientStorage) -> bool;
}

impl Store for PatientStorage {
    fn get(&self, key: &str) -> Option<String> {
        self.get_item(&join(&[NAMESPACE, key])).ok()?
    }

    fn set(&self, key: &str, value: &str) {
        let _ = self.set_item(&join(&[NAMESPACE, key]), value);
    }

    fn remove(&self, key: &str) {
        let _ = self.remove_item(&join(&[NAMESPACE, key]));
    }

    fn keys(&self) -> Vec<String> {
        let mut keys = Vec::new();
        for index in 0.. {
            let Ok(Some(key)) = self.key(index) else { break };
            if let Some(key) = key.strip_prefix(NAMESPACE) {
                keys.push(key.into());
            }
        }
        keys
    }

    fn is_behind(&self) -> bool {
        self.has_waiting_writes()
    }
}
