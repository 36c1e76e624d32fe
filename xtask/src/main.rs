//! Writes the JS bindings of a wasm file: `xtask INPUT.wasm OUT_DIR`.
//!
//! wasm-bindgen runs as a library, so `Cargo.lock` keeps it at the version that the crates use
//! and nobody has to install its command.

use anyhow::{Result, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let [input, out_dir] = &arguments[..] else { bail!("usage: xtask INPUT.wasm OUT_DIR") };
    Bindgen::new()
        .input_path(input)
        .out_name("bindings")
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .remove_producers_section(true)
        .generate(out_dir)
}
