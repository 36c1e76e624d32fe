//! The bindings, and nothing else: `Game` for `game.js`, and the controller for `2048.js`.

mod arguments;
#[cfg(feature = "bench")]
mod bench;
#[cfg(feature = "element")]
mod controller;
#[cfg(feature = "web")]
mod game;
#[cfg(feature = "element")]
mod storage;

#[cfg(all(feature = "small-allocator", target_arch = "wasm32"))]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

/// Plain objects and arrays, with `null` for `None`.
fn to_js(value: &impl serde::Serialize) -> wasm_bindgen::JsValue {
    let serializer = serde_wasm_bindgen::Serializer::new().serialize_missing_as_null(true);
    value.serialize(&serializer).expect("no number is above `MAX_EXACT`")
}

/// A panic is logged, and then reaches the caller as a `WebAssembly.RuntimeError`.
#[wasm_bindgen::prelude::wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}
