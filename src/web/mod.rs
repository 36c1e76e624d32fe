//! The bindings, and nothing else: `Game` for `game.js`, and the controller for `2048.js`.

mod arguments;
#[cfg(feature = "bench")]
mod bench;
#[cfg(feature = "element")]
mod controller;
#[cfg(feature = "first-moves")]
mod game;
#[cfg(feature = "element")]
mod storage;

#[cfg(all(feature = "small-allocator", target_arch = "wasm32"))]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

/// A panic is logged, and then reaches the caller as a `WebAssembly.RuntimeError`.
#[wasm_bindgen::prelude::wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}
