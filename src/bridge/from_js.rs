//! JS to Rust, a property at a time.

use crate::error::{Cause, Error, Result};
use crate::text::decimal;
use wasm_bindgen::JsValue;

pub trait FromJs: Sized {
    /// A wrong value is noted in `fault`, and something harmless stands in for it. Returning early
    /// from every field would take several times the code.
    fn read(value: &JsValue, fault: &mut Option<Error>) -> Self;

    fn from_js(value: &JsValue) -> Result<Self> {
        let mut fault = None;
        let read = Self::read(value, &mut fault);
        fault.map_or(Ok(read), Err)
    }
}

pub fn field<T: FromJs>(object: &JsValue, name: &str, fault: &mut Option<Error>) -> T {
    T::read(&property(object, name), fault)
}

fn property(object: &JsValue, name: &str) -> JsValue {
    js_sys::Reflect::get(object, &name.into()).unwrap_or_default()
}

/// For a struct, or an enum whose variants are told apart by `type`.
macro_rules! from_js {
    ($(#[$meta:meta])* pub struct $name:ident {
        $($(#[$doc:meta])* pub $field:ident: $type:ty,)*
    }) => {
        #[derive(tsify::Tsify)]
        #[serde(rename_all = "camelCase")]
        $(#[$meta])* pub struct $name { $($(#[$doc])* pub $field: $type,)* }

        pastey::paste! {
            impl crate::bridge::FromJs for $name {
                fn read(value: &wasm_bindgen::JsValue, fault: &mut Option<crate::error::Error>) -> Self {
                    use crate::bridge::field;
                    Self { $($field: field(value, stringify!([<$field:lower_camel>]), fault),)* }
                }
            }
        }
    };
    ($(#[$meta:meta])* pub enum $name:ident {
        $($(#[$doc:meta])* $variant:ident $({ $($field:ident: $type:ty),* $(,)? })?,)*
    }) => {
        #[derive(tsify::Tsify)]
        #[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
        $(#[$meta])* pub enum $name { $($(#[$doc])* $variant $({ $($field: $type),* })?,)* }

        pastey::paste! {
            impl crate::bridge::FromJs for $name {
                fn read(value: &wasm_bindgen::JsValue, fault: &mut Option<crate::error::Error>) -> Self {
                    use crate::bridge::field;
                    let name: String = field(value, "type", fault);
                    let names = [$(stringify!([<$variant:lower_camel>]),)*];
                    enum Place { $($variant,)* }
                    match names.iter().position(|known| *known == name) {
                        $(Some(at) if at == Place::$variant as usize => Self::$variant $({
                            $($field: field(value, stringify!([<$field:lower_camel>]), fault)),*
                        })?,)*
                        _ => unreachable!("tsc allows no other type"),
                    }
                }
            }
        }
    };
}
pub(crate) use from_js;

impl FromJs for String {
    fn read(value: &JsValue, fault: &mut Option<Error>) -> Self {
        value.as_string().unwrap_or_else(|| {
            *fault = Some(Cause::NoText.error());
            Self::new()
        })
    }
}

impl<T: FromJs> FromJs for Vec<T> {
    fn read(value: &JsValue, fault: &mut Option<Error>) -> Self {
        let mut items = Self::new();
        for at in 0..field::<usize>(value, "length", fault) {
            items.push(field(value, &decimal(at as u64), fault));
        }
        items
    }
}

impl FromJs for bool {
    fn read(value: &JsValue, _: &mut Option<Error>) -> Self {
        value.is_truthy()
    }
}

impl FromJs for usize {
    fn read(value: &JsValue, _: &mut Option<Error>) -> Self {
        value.as_f64().unwrap_or_default() as usize
    }
}
