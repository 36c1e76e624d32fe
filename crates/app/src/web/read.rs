//! Reads the controller's plain types from JS, a property at a time, and declares them for `tsc`.
//!
//! serde writes what goes out. Reading with it too would add 20 to 36 KB to every reader's gzipped
//! download, for the handful of types that come in.

use game_2048::{Cause, Result};
use js_sys::{Array, Reflect};
use std::cell::RefCell;
use wasm_bindgen::{JsCast, JsValue};

pub trait FromJs: Sized {
    fn read(value: &JsValue) -> Result<Self>;
}

pub fn field<T: FromJs>(object: &JsValue, name: &'static str) -> Result<T> {
    T::read(&property(object, name))
}

/// Each name crosses to JS once, since a key press reads ten.
fn property(object: &JsValue, name: &'static str) -> JsValue {
    thread_local! {
        static NAMES: RefCell<Vec<(&'static str, JsValue)>> = const { RefCell::new(Vec::new()) };
    }
    let name = NAMES.with_borrow_mut(|names| {
        let at =
            names.iter().position(|(known, _)| std::ptr::eq(*known, name)).unwrap_or(names.len());
        if at == names.len() {
            names.push((name, name.into()));
        }
        names[at].1.clone()
    });
    Reflect::get(object, &name).unwrap_or_default()
}

/// For a struct, or an enum whose variants are told apart by `type`.
macro_rules! readable {
    ($(#[$meta:meta])* pub struct $name:ident {
        $($(#[$doc:meta])* pub $field:ident: $type:ty,)*
    }) => {
        #[derive(tsify::Tsify)]
        #[serde(rename_all = "camelCase")]
        $(#[$meta])* pub struct $name { $($(#[$doc])* pub $field: $type,)* }

        pastey::paste! {
            impl crate::web::read::FromJs for $name {
                fn read(value: &wasm_bindgen::JsValue) -> game_2048::Result<Self> {
                    use crate::web::read::field;
                    Ok(Self { $($field: field(value, stringify!([<$field:lower_camel>]))?,)* })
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
            impl crate::web::read::FromJs for $name {
                fn read(value: &wasm_bindgen::JsValue) -> game_2048::Result<Self> {
                    use crate::web::read::field;
                    Ok(match field::<String>(value, "type")?.as_str() {
                        $(stringify!([<$variant:lower_camel>]) => Self::$variant $({
                            $($field: field(value, stringify!([<$field:lower_camel>]))?),*
                        })?,)*
                        other => unreachable!("tsc allows no type {other}"),
                    })
                }
            }
        }
    };
}
pub(crate) use readable;

impl FromJs for String {
    fn read(value: &JsValue) -> Result<Self> {
        value.as_string().ok_or(Cause::NoText.error())
    }
}

impl<T: FromJs> FromJs for Vec<T> {
    fn read(value: &JsValue) -> Result<Self> {
        value.unchecked_ref::<Array>().iter().map(|item| T::read(&item)).collect()
    }
}

impl<T: FromJs> FromJs for Option<T> {
    fn read(value: &JsValue) -> Result<Self> {
        (!value.is_null_or_undefined()).then(|| T::read(value)).transpose()
    }
}

impl FromJs for bool {
    fn read(value: &JsValue) -> Result<Self> {
        Ok(value.is_truthy())
    }
}

macro_rules! numbers {
    ($($type:ty),*) => {$(
        impl FromJs for $type {
            fn read(value: &JsValue) -> Result<Self> {
                Ok(value.as_f64().unwrap_or_default() as Self)
            }
        }
    )*};
}
numbers!(usize, u64, i64);
