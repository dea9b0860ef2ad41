//! `include/sortie.h`: cbindgen's output, with the core's enums as macros, which cbindgen cannot see.

use cbindgen::{Bindings, Builder, Config};

use crate::model::{Abi, Enum};
use crate::{File, root};

pub fn parse() -> Bindings {
    let ffi = root().join("ffi");
    let config = Config::from_file(ffi.join("cbindgen.toml")).expect("cbindgen.toml is valid");
    Builder::new()
        .with_config(config)
        .with_src(ffi.join("src/lib.rs"))
        .generate()
        .expect("cbindgen can read the ffi crate")
}

pub fn file(mut bindings: Bindings, abi: &Abi) -> File {
    let macros: String = std::iter::once(&abi.errors).chain(&abi.enums).map(macros).collect();
    bindings.config.after_includes = Some(macros.trim_end().to_owned());
    let mut bytes = Vec::new();
    bindings.write(&mut bytes);
    let text = String::from_utf8(bytes).expect("the source is UTF-8");
    File { path: "include/sortie.h".into(), text }
}

fn macros(listed: &Enum) -> String {
    let mut text = format!("\n/* {}: {} */\n\n", listed.name, listed.text);
    for variant in &listed.variants {
        text += &format!("/** {} */\n#define {} {}\n", variant.text, variant.c_name, variant.code);
    }
    text
}
