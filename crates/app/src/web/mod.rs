//! The bindings of `2048.js`, and nothing else.

mod controller;
pub mod read;
mod storage;

/// It is smaller than Rust's own.
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

/// A panic is logged, and then reaches the caller as a `WebAssembly.RuntimeError`.
#[wasm_bindgen::prelude::wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}
