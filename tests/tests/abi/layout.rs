//! The Rust compiler lays each struct of the C ABI out as the generated bindings assume. The C
//! compiler is asked the same by `tests/hosts/layout.c`.

use sortie_ffi::battle::*;
use sortie_ffi::check::*;
use sortie_ffi::content::*;
use sortie_ffi::keeper::*;
use sortie_ffi::launch::*;
use sortie_ffi::save::*;
use sortie_ffi::self_care::*;
use sortie_ffi::session::*;
use sortie_ffi::volley::*;

macro_rules! layout {
    ($type:ty, $size:literal $(, $field:ident: $offset:literal)*) => {
        const _: () = {
            assert!(size_of::<$type>() == $size);
            $(assert!(std::mem::offset_of!($type, $field) == $offset);)*
        };
    };
}

include!("../../hosts/layout.rs");
