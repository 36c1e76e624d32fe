//! Marks the types that cross to and from JS. In the wasm, each is also declared for `tsc`.

/// For what goes out.
macro_rules! to_js {
    ($(#[$meta:meta])* pub struct $($rest:tt)*) => {
        to_js! { @derive $(#[$meta])* pub struct $($rest)* }
    };
    ($(#[$meta:meta])* pub enum $($rest:tt)*) => {
        to_js! { @derive #[serde(rename_all_fields = "camelCase")] $(#[$meta])* pub enum $($rest)* }
    };
    (@derive $($item:tt)*) => {
        #[derive(serde::Serialize)]
        #[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
        #[serde(rename_all = "camelCase")]
        $($item)*
    };
}

/// For what comes in.
macro_rules! from_js {
    ($($item:tt)*) => {
        #[cfg_attr(target_arch = "wasm32", apply(crate::web::read::readable))]
        $($item)*
    };
}
