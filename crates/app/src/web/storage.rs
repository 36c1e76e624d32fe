//! `localStorage` as a `Disk`.

use crate::saves::Disk;

impl Disk for web_sys::Storage {
    fn get(&self, key: &str) -> Option<String> {
        self.get_item(key).ok()?
    }

    /// Compared in JS, since a long text leaves wasm much sooner than it enters.
    fn holds(&self, key: &str, value: &str) -> bool {
        js_sys::Reflect::get(self, &key.into())
            .is_ok_and(|held| held == wasm_bindgen::JsValue::from_str(value))
    }

    fn set(&self, key: &str, value: &str) -> bool {
        self.set_item(key, value).is_ok()
    }

    fn remove(&self, key: &str) {
        let _ = self.remove_item(key);
    }

    fn keys(&self) -> Vec<String> {
        let keys = js_sys::Object::keys::<wasm_bindgen::JsValue>(self.as_ref());
        keys.iter().filter_map(|key| key.as_string()).collect()
    }
}
