//! Builds the plain objects that JS receives. One `JSON.parse` is smaller and quicker than a call
//! across the boundary for each field.

use crate::text::push_decimal;
use wasm_bindgen::JsValue;

#[derive(Default)]
pub struct Json(String);

impl Json {
    /// Starts the next value: a field, or an array's item if `name` is empty.
    fn next(&mut self, name: &str) -> &mut String {
        if !matches!(self.0.as_bytes().last(), None | Some(b'{' | b'[')) {
            self.0.push(',');
        }
        if !name.is_empty() {
            self.0.push('"');
            self.0.push_str(name);
            self.0.push_str("\":");
        }
        &mut self.0
    }

    /// Writes JSON as it stands: `null`, or the bracket that opens an object or an array.
    pub fn raw(&mut self, name: &str, json: &str) -> &mut Self {
        self.next(name).push_str(json);
        self
    }

    pub fn close(&mut self, bracket: char) -> &mut Self {
        self.0.push(bracket);
        self
    }

    pub fn number(&mut self, name: &str, number: u64) -> &mut Self {
        push_decimal(self.next(name), number);
        self
    }

    pub fn flag(&mut self, name: &str, flag: bool) -> &mut Self {
        self.raw(name, if flag { "true" } else { "false" })
    }

    pub fn text(&mut self, name: &str, text: &str) -> &mut Self {
        let json = self.next(name);
        json.push('"');
        for character in text.chars() {
            if character < ' ' || character == '"' || character == '\\' {
                json.push_str("\\u00");
                for digit in [character as usize >> 4, character as usize] {
                    json.push(b"0123456789abcdef"[digit & 15].into());
                }
            } else {
                json.push(character);
            }
        }
        self.close('"')
    }

    pub fn parse(&self) -> JsValue {
        js_sys::JSON::parse(&self.0).unwrap_or(JsValue::NULL)
    }
}
