//! `bindgen WASM OUT_DIR` does the one job that we need of wasm-bindgen's command line, and
//! builds in a sixth of the time.

use walrus::Module;
use wasm_bindgen_cli_support::{Bindgen, EncodeInto};

/// js-sys's support for closures and futures. The engine has neither, but the linker lists these
/// functions in the table of indirect calls, where no optimiser can tell that they are dead.
const NEVER_CALLED: [&str; 2] = ["wasm_bindgen::convert::closures", "js_sys::futures"];

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [wasm, out_dir] = &arguments[..] else { return Err("usage: bindgen WASM OUT_DIR".into()) };
    let mut bindgen = Bindgen::new();
    bindgen.input_path(wasm).out_name("engine").web(true)?.typescript(true);
    bindgen.encode_into(EncodeInto::Always).omit_default_module_path(true);
    let mut output = bindgen.generate_output()?;
    empty_dead_functions(output.wasm_mut());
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

/// Makes each of them trap, which frees all that only they use.
fn empty_dead_functions(module: &mut Module) {
    let is_dead = |name: &str| NEVER_CALLED.iter().any(|path| name.contains(path));
    for function in module.funcs.iter_mut() {
        if function.name.as_deref().is_some_and(is_dead) {
            let mut body = function.kind.unwrap_local_mut().builder_mut().func_body();
            body.instrs_mut().clear();
            body.unreachable();
        }
    }
}
