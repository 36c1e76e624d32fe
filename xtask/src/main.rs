//! Writes the JS bindings of a wasm file: `xtask INPUT.wasm OUT_DIR [NAME]...`.
//!
//! wasm-bindgen runs as a library, so `Cargo.lock` keeps it at the version that the crates use
//! and nobody has to install its command. A function with a `NAME` in its name is made to trap at
//! once, which lets wasm-opt remove the rest of it.

use anyhow::{Result, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let [input, out_dir, traps @ ..] = &arguments[..] else {
        bail!("usage: xtask INPUT.wasm OUT_DIR [NAME]...")
    };
    let mut output = Bindgen::new()
        .input_path(input)
        .out_name("bindings")
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .remove_producers_section(true)
        .generate_output()?;

    let functions = &mut output.wasm_mut().funcs;
    for id in functions.iter_local().map(|(id, _)| id).collect::<Vec<_>>() {
        let function = functions.get_mut(id);
        if function.name.as_ref().is_some_and(|name| traps.iter().any(|part| name.contains(part))) {
            function.kind.unwrap_local_mut().builder_mut().func_body().unreachable_at(0);
        }
    }
    output.emit(out_dir)
}
