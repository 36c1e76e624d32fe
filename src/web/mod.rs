//! What the browser needs: `Game`'s JS face, the element's session, keys and storage.

mod arguments;
#[cfg(feature = "bench")]
mod bench;
mod game;
mod keys;
mod objects;
mod seat;
mod storage;

use wasm_bindgen::prelude::*;

#[cfg(all(feature = "small-allocator", target_arch = "wasm32"))]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}
