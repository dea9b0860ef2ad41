# shellcheck shell=bash disable=SC2154
# One platform's folder: the header, the libraries, and the CMake and pkg-config files.

version=$(sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)
sources=$(find Cargo.* {core,ffi}/{Cargo.toml,src} ffi/godot/native include scripts/release* -type f |
  LC_ALL=C sort | xargs cat | cksum)

# What a folder was built from. The engine packages never mix two of these.
stamp() { printf '%s\n' "version: $version" "systems: $systems" "sources: ${sources%% *}"; }
is_current() { [[ $(cat "$out/$1/BUILD.txt" 2>/dev/null) == "$(stamp)" ]]; }

# release_platform PLATFORM TARGET_FOLDER
release_platform() {
  local platform=$1 folder=$work/$1/folder triple ar raw object=$work/$1/sortie_ffi.o
  local profile=release features=--features=default codegen=()
  triple=$(triple_of "$platform")
  [[ $platform != cortex-* ]] || profile=firmware
  # One object serves both a static link and a side module.
  [[ $platform != web-* ]] || codegen=(-- -Crelocation-model=pic)
  [[ $systems == all ]] || features=--no-default-features
  find_cargo "$triple" || { leave_out "$platform: run 'rustup target add $triple'" && return; }
  if ! ar=$(archiver_of "$platform") || [[ -z $lld || -z $objcopy ]]; then
    leave_out "$platform: needs LLVM's tools; run 'rustup component add llvm-tools'" && return
  fi

  "${cargo_for[@]}" rustc -q --locked -p sortie-ffi --profile $profile "$features" \
    --crate-type staticlib --target "$triple" --target-dir "$2" ${codegen[@]+"${codegen[@]}"}
  raw=$2/$triple/$profile/libsortie_ffi.a
  mkdir -p "$folder"/{include,lib/{cmake/Sortie,pkgconfig,static}}
  extract_object
  "$ar" rcs "$folder/lib/libsortie_ffi.a" "$object"
  # For pkg-config: a linker prefers a shared library in the same folder, and no flag against that suits them all.
  cp "$folder/lib/libsortie_ffi.a" "$folder/lib/static"
  if [[ -z $static_only ]]; then
    build_shared
    build_godot_shim
  fi

  cp include/sortie.h "$folder/include"
  cp LICENSE-* "$folder"
  fill_template sortie.pc lib/pkgconfig
  fill_template SortieConfig.cmake lib/cmake/Sortie
  fill_template SortieConfigVersion.cmake lib/cmake/Sortie
  stamp >"$folder/BUILD.txt"
  rm -rf "${out:?}/$platform"
  mv "$folder" "$out/$platform"
  touch "$work/$platform/built"
  echo "built $out/$platform"
}

# Cargo's archive is Sortie's one object and Rust's runtime, whose `fmod`, `memcpy` and the like would
# replace the host's or clash with another Rust library's. For ELF, the parts that Sortie calls are
# linked in and hidden. Elsewhere they are dropped, and the host's own runtime supplies them.
extract_object() {
  "$ar" p "$raw" "$("$ar" t "$raw" | tr -d '\r' | grep '^sortie_ffi-')" >"$object"
  case $platform in
    linux-* | android-* | cortex-*)
      declared_exports | sed 's/^/-u/' >"$object.roots"
      "$lld" -flavor gnu -r --gc-sections "@$object.roots" "$object" "$raw" -o "$object.all"
      run_objcopy --wildcard --keep-global-symbol='sortie_*' --strip-unneeded-symbol='sortie_*' \
        --strip-debug -R .llvmbc -R .llvmcmd -R .llvm_addrsig "$object.all" "$object"
      # Bare-metal libraries lack this note, and GNU ld warns when only some objects have it.
      [[ $platform != cortex-* ]] || run_objcopy -R .note.GNU-stack "$object"
      ;;
  esac
}

build_shared() {
  local name
  name=$(shared_name_of "$platform")
  if [[ $platform == wasm32 ]]; then
    # The stack comes first, so that overflowing it traps and cannot reach the host's data.
    "$lld" -flavor wasm --no-entry --export-dynamic --export=__heap_base --strip-all \
      --stack-first -z stack-size=65536 "$object" "$raw" -o "$folder/lib/$name"
  elif [[ -z $name ]]; then
    return
  elif find_compiler "$platform"; then
    link_shared "$folder/lib/$name" 'sortie_*' "$object"
    [[ $platform != windows-* ]] || write_import_library "$name"
  else
    leave_out "$platform: $name needs $cc_needed"
  fi
}

# write_import_library DLL_NAME: the kind that MSVC links. MinGW's comes from its own linker.
write_import_library() {
  { printf '%s\n' "LIBRARY $1" EXPORTS && declared_exports; } >"$work/$platform/exports.def"
  "$lld" -flavor link -machine:x64 "-def:$work/$platform/exports.def" "-out:$folder/lib/${1%.dll}.lib"
}

# link_shared OUTPUT EXPORTS OBJECT..., after find_compiler. Without an SDK, it links against a
# stand-in that lists the few functions that come from the system's C library.
link_shared() {
  local output=$1 name=${1##*/} exports=$2 scratch=$work/$platform c_target
  shift 2
  echo "{ global: $exports; local: *; };" >"$scratch/exports"
  local flags=(--gc-sections --version-script "$scratch/exports" -s)
  case $platform in
    linux-*) flags+=(-soname "$name" -z defs) ;;
    android-*)
      flags+=(-soname "$name" -z defs -z now --build-id=sha1 --hash-style=both --eh-frame-hdr)
      flags+=(-z max-page-size=16384 -z common-page-size=16384)
      # As the NDK does: some Cortex-A53s compute a wrong address at the end of a page.
      [[ $platform != *-arm64 ]] || flags+=(--fix-cortex-a53-843419)
      ;;
    windows-*) flags+=(--no-insert-timestamp --out-implib "${output%/*}/lib$name.a") ;;
    macos-*) flags=(-dead_strip -x -exported_symbol "_$exports" -install_name "@rpath/$name") ;;
  esac

  if [[ $has_sdk ]]; then
    local flag passed=()
    for flag in "${flags[@]}"; do passed+=(-Xlinker "$flag"); done
    [[ $platform != windows-* ]] || passed+=(-static-libgcc)
    "${cc[@]}" -shared "${passed[@]}" "$@" -o "$output"
  elif [[ $platform == android-* ]]; then
    "${cc[@]}" -fPIC -c scripts/release.d/stand-ins/libc.c -o "$scratch/libc.o"
    "$lld" -flavor gnu -shared -soname libc.so "$scratch/libc.o" -o "$scratch/libc.so"
    "$lld" -flavor gnu -shared "${flags[@]}" "$@" "$scratch/libc.so" "$raw" -o "$output"
  else
    c_target=$(c_target_of "$platform")
    "$lld" -flavor darwin -dylib -arch "${c_target%%-*}" "${flags[@]}" \
      -platform_version macos "${c_target##*macos}" 11.0 \
      "$@" scripts/release.d/stand-ins/libSystem.tbd -o "$output"
  fi
}

# fill_template NAME SUBFOLDER
fill_template() {
  local pointer_bytes=4
  [[ $platform != *64 ]] || pointer_bytes=8
  sed -e "s/@VERSION@/$version/g" -e "s/@POINTER_BYTES@/$pointer_bytes/g" \
    -e "s/@PLATFORM@/$platform/g" -e "s/@SHARED_NAME@/$(shared_name_of "$platform")/g" \
    "scripts/release.d/templates/$1.in" >"$folder/$2/$1"
}
