//! `bindgen WASM OUT_DIR [--trap]` does the one job that we need of wasm-bindgen's command line,
//! and builds in a sixth of the time. With `--trap`, a panic traps without a message.

mod prune;

use walrus::Module;
use wasm_bindgen_cli_support::{Bindgen, EncodeInto};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [wasm, out_dir, flags @ ..] = &arguments[..] else {
        return Err("usage: bindgen WASM OUT_DIR [--trap]".into());
    };
    let (mut module, traps) = (Module::from_file(wasm)?, flags == ["--trap"]);
    if traps {
        prune::glue(&mut module);
    }
    let mut bindgen = Bindgen::new();
    bindgen.input_module("engine", module).web(true)?.typescript(true);
    bindgen.encode_into(EncodeInto::Always).omit_default_module_path(true);
    let mut output = bindgen.generate_output()?;
    prune::closures(output.wasm_mut());
    if traps {
        prune::panics(output.wasm_mut());
    }
    let glue = shorten_imports(output.js().into(), output.wasm_mut());
    output.emit(out_dir)?;
    Ok(std::fs::write(format!("{out_dir}/engine.js"), glue)?)
}

/// Numbers the imports on both sides, as their names end in hashes that do not compress.
fn shorten_imports(mut glue: String, module: &mut Module) -> String {
    for (index, import) in module.imports.iter_mut().enumerate() {
        let short = format!("_{index}");
        glue = glue.replace(&format!("{}:", import.name), &format!("{short}:"));
        import.name = short;
    }
    glue
}
