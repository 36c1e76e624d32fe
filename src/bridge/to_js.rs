//! Rust to JS, as JSON: one string crosses much sooner than a call for each field.

use crate::board::{Direction, Path};
use crate::error::Error;
use crate::text::push_decimal;

#[derive(Default)]
pub struct Json(pub String);

pub trait ToJson {
    fn write(&self, json: &mut Json);
}

impl Json {
    /// Each of `names` ends with a comma.
    pub fn object<'a>(&'a mut self, names: &'a str) -> Object<'a> {
        self.0.push('{');
        Object { json: self, names: names.as_bytes() }
    }
}

/// Is given a value for each of its names, in their order.
pub struct Object<'a> {
    json: &'a mut Json,
    names: &'a [u8],
}

impl Object<'_> {
    fn next_name(&mut self) -> &mut Json {
        let text = &mut self.json.0;
        text.push_str(if text.ends_with('{') { "\"" } else { ",\"" });
        while let Some(&letter) = self.names.split_off_first().filter(|&&letter| letter != b',') {
            text.push(letter.into());
        }
        text.push_str("\":");
        self.json
    }

    pub fn with(&mut self, value: &impl ToJson) -> &mut Self {
        value.write(self.next_name());
        self
    }

    pub fn end(&mut self) {
        self.json.0.push('}');
    }
}

/// For a struct, an enum of bare names, or an enum whose variants are told apart by `type`.
macro_rules! to_js {
    ($(#[$meta:meta])* pub struct $name:ident {
        $($(#[$doc:meta])* pub $field:ident: $type:ty,)*
    }) => {
        #[derive(tsify::Tsify)]
        #[tsify(missing_as_null)]
        #[serde(rename_all = "camelCase")]
        $(#[$meta])* pub struct $name { $($(#[$doc])* pub $field: $type,)* }

        pastey::paste! {
            impl crate::bridge::ToJson for $name {
                fn write(&self, json: &mut crate::bridge::Json) {
                    let names = concat!($(stringify!([<$field:lower_camel>]), ",",)*);
                    json.object(names)$(.with(&self.$field))*.end();
                }
            }
        }
    };
    ($(#[$meta:meta])* pub enum $name:ident { $($(#[$doc:meta])* $variant:ident,)* }) => {
        #[derive(tsify::Tsify)]
        #[tsify(missing_as_null)]
        #[serde(rename_all = "camelCase")]
        $(#[$meta])* pub enum $name { $($(#[$doc])* $variant,)* }

        pastey::paste! {
            impl crate::bridge::ToJson for $name {
                fn write(&self, json: &mut crate::bridge::Json) {
                    [$(stringify!([<$variant:lower_camel>]),)*][*self as usize].write(json);
                }
            }
        }
    };
    ($(#[$meta:meta])* pub enum $name:ident {
        $($(#[$doc:meta])* $variant:ident $({ $($field:ident: $type:ty),* $(,)? })?,)*
    }) => {
        #[derive(tsify::Tsify)]
        #[tsify(missing_as_null)]
        #[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
        $(#[$meta])* pub enum $name { $($(#[$doc])* $variant $({ $($field: $type),* })?,)* }

        pastey::paste! {
            impl crate::bridge::ToJson for $name {
                fn write(&self, json: &mut crate::bridge::Json) {
                    match self {$(
                        Self::$variant $({ $($field),* })? => json
                            .object(concat!("type,", $($(stringify!([<$field:lower_camel>]), ",",)*)?))
                            .with(&stringify!([<$variant:lower_camel>]))
                            $($(.with($field))*)?
                            .end(),
                    )*}
                }
            }
        }
    };
}
pub(crate) use to_js;

impl ToJson for &str {
    fn write(&self, json: &mut Json) {
        json.0.push('"');
        for character in self.chars() {
            if matches!(character, '"' | '\\' | ..' ') {
                json.0.push_str("\\u00");
                for digit in [character as usize / 16, character as usize % 16] {
                    json.0.push(b"0123456789abcdef"[digit % 16].into());
                }
            } else {
                json.0.push(character);
            }
        }
        json.0.push('"');
    }
}

impl ToJson for String {
    fn write(&self, json: &mut Json) {
        self.as_str().write(json);
    }
}

impl ToJson for bool {
    fn write(&self, json: &mut Json) {
        json.0.push_str(if *self { "true" } else { "false" });
    }
}

impl ToJson for u64 {
    fn write(&self, json: &mut Json) {
        push_decimal(&mut json.0, *self);
    }
}

impl ToJson for usize {
    fn write(&self, json: &mut Json) {
        (*self as u64).write(json);
    }
}

impl<T: ToJson> ToJson for Option<T> {
    fn write(&self, json: &mut Json) {
        match self {
            Some(value) => value.write(json),
            None => json.0.push_str("null"),
        }
    }
}

impl<T: ToJson> ToJson for Vec<T> {
    fn write(&self, json: &mut Json) {
        json.0.push('[');
        for (at, item) in self.iter().enumerate() {
            json.0.push_str(if at == 0 { "" } else { "," });
            item.write(json);
        }
        json.0.push(']');
    }
}

impl ToJson for Direction {
    fn write(&self, json: &mut Json) {
        self.name().write(json);
    }
}

impl ToJson for Path {
    fn write(&self, json: &mut Json) {
        json.object("from,to,").with(&self.from).with(&self.to).end();
    }
}

impl ToJson for Error {
    fn write(&self, json: &mut Json) {
        let (code, message) = (self.code(), self.message());
        json.object("code,message,details,").with(&code).with(&message).with(&self.details).end();
    }
}
