//! `bindgen WASM OUT_DIR` does the one job that we need of wasm-bindgen's command line, and builds
//! in a sixth of the time.

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [wasm, out_dir] = &arguments[..] else {
        return Err("usage: bindgen WASM OUT_DIR".into());
    };
    let mut bindgen = Bindgen::new();
    bindgen.input_path(wasm).out_name("engine").web(true)?.typescript(true);
    Ok(bindgen.omit_default_module_path(true).generate(out_dir)?)
}
