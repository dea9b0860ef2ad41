# shellcheck shell=bash disable=SC2034
# The platforms, and this machine's tools for each. Sourced after common.sh.

# Each platform's name, its Rust target, and its C target: a GCC prefix, or else clang's --target,
# which carries the oldest system that the libraries run on.
platforms='linux-x86_64 x86_64-unknown-linux-gnu x86_64-linux-gnu
linux-i686 i686-unknown-linux-gnu i686-linux-gnu
linux-arm64 aarch64-unknown-linux-gnu aarch64-linux-gnu
linux-armv7 armv7-unknown-linux-gnueabihf arm-linux-gnueabihf
linux-powerpc powerpc-unknown-linux-gnu powerpc-linux-gnu
windows-x86_64 x86_64-pc-windows-gnu x86_64-w64-mingw32
macos-arm64 aarch64-apple-darwin arm64-apple-macos11.0
macos-x86_64 x86_64-apple-darwin x86_64-apple-macos10.12
android-arm64 aarch64-linux-android aarch64-linux-android21
android-armv7 armv7-linux-androideabi armv7a-linux-androideabi21
android-x86_64 x86_64-linux-android x86_64-linux-android21
ios-arm64 aarch64-apple-ios arm64-apple-ios12.0
ios-simulator-arm64 aarch64-apple-ios-sim arm64-apple-ios14.0-simulator
ios-simulator-x86_64 x86_64-apple-ios x86_64-apple-ios12.0-simulator
wasm32 wasm32-unknown-unknown wasm32
cortex-m0 thumbv6m-none-eabi thumbv6m-none-eabi
cortex-m4 thumbv7em-none-eabihf thumbv7em-none-eabihf
web-wasm32 wasm32v1-none wasm32-unknown-emscripten'

# Under MSYS2, Rust's tools are Windows programs. MSYS2 only guesses which of their arguments are
# paths, and misses those in @FILE and -option:FILE. The shell's PATH cannot hold a drive's colon.
native_path() { if command -v cygpath >/dev/null; then cygpath -m "$1"; else echo "$1"; fi; }
shell_path() { if command -v cygpath >/dev/null; then cygpath -u "$1"; else echo "$1"; fi; }

host_triple=$(rustc -vV | sed -n 's/^host: //p')
rust_sysroot=$(shell_path "$(rustc --print sysroot)")

all_platforms() { awk '{ print $1 }' <<<"$platforms"; }
triple_of() { awk -v name="$1" '$1 == name { print $2 }' <<<"$platforms"; }
c_target_of() { awk -v name="$1" '$1 == name { print $3 }' <<<"$platforms"; }
host_platform() { awk -v host="${host_triple/msvc/gnu}" '$2 == host { print $1 }' <<<"$platforms"; }

# The name of a platform's shared library, if it has one.
shared_name_of() {
  case $1 in
    linux-* | android-*) echo libsortie_ffi.so ;;
    macos-*) echo libsortie_ffi.dylib ;;
    windows-*) echo sortie_ffi.dll ;;
    wasm32) echo sortie_ffi.wasm ;;
  esac
}

# Those that the `sortie` command is released for.
command_platforms='linux-x86_64 macos-arm64 macos-x86_64 windows-x86_64'
command_name_of() { if [[ $1 == windows-* ]]; then echo sortie.exe; else echo sortie; fi; }

ndk_bin() {
  local ndk bin
  for ndk in "${ANDROID_NDK_HOME-}" "${ANDROID_NDK_ROOT-}" "${ANDROID_HOME:-/nonexistent}"/ndk/*; do
    [[ $ndk ]] || continue
    for bin in "$(shell_path "$ndk")"/toolchains/llvm/prebuilt/*/bin; do
      [[ ! -d $bin ]] || { echo "$bin" && return; }
    done
  done
  return 1
}

# The path of the first of these programs that Rust, the PATH or the NDK has.
find_tool() {
  local name path
  path=$rust_sysroot/lib/rustlib/$host_triple/bin:$PATH:$(ndk_bin || echo /nonexistent)
  for name; do PATH=$path command -v "$name" && return; done
  return 1
}

lld=$(find_tool rust-lld lld) || true
objcopy=$(find_tool rust-objcopy llvm-objcopy) || true

# Debian keeps llvm-lipo off the PATH.
find_lipo() { PATH=$PATH:$(llvm-config --bindir 2>/dev/null || echo /nonexistent) find_tool lipo llvm-lipo; }

# rustup's copy finds its LLVM only when told where that is.
run_objcopy() { LD_LIBRARY_PATH=$rust_sysroot/lib DYLD_LIBRARY_PATH=$rust_sysroot/lib "$objcopy" "$@"; }

# A program that can index a platform's objects.
archiver_of() {
  case $1/$host_triple in
    linux-*/*-linux-* | android-*/*-linux-* | cortex-*/*-linux-*) find_tool llvm-ar ar ;;
    macos-*/*-darwin | ios-*/*-darwin | windows-*/*-windows-*) find_tool llvm-ar ar ;;
    windows-*) find_tool llvm-ar "$(c_target_of "$1")-ar" ;;
    *) find_tool llvm-ar ;;
  esac
}

# Sets `cc` to a platform's C compiler, and `has_sdk` if it comes with the platform's own libraries.
# If there is none, fails and sets `cc_needed` to what would do.
find_compiler() {
  local c_target bin sdk=macosx
  c_target=$(c_target_of "$1") has_sdk=1 cc_needed=clang
  case $1 in
    linux-* | windows-*)
      cc=("$c_target-gcc")
      [[ $(triple_of "$1") != "$host_triple" ]] || command -v "${cc[0]}" >/dev/null || cc=(cc)
      cc_needed=${cc[0]}
      command -v "${cc[0]}" >/dev/null
      return
      ;;
    android-*)
      cc_needed="an NDK in ANDROID_NDK_HOME, or clang"
      if bin=$(ndk_bin); then cc=("$bin/clang" "--target=$c_target") && return; fi
      ;;
    macos-* | ios-*)
      cc_needed="Xcode, or clang"
      case $1 in ios-simulator-*) sdk=iphonesimulator ;; ios-*) sdk=iphoneos ;; esac
      if xcrun --sdk $sdk --show-sdk-path &>/dev/null; then
        cc=(xcrun --sdk "$sdk" clang "--target=$c_target") && return
      fi
      ;;
  esac
  cc=(clang "--target=$c_target" -ffreestanding -fno-stack-protector) has_sdk=''
  command -v clang >/dev/null
}

# Sets `cargo_for` to a cargo command that can build for a Rust target: with rustup's `core` if that
# is installed, or else by building `core` from rust-src. Fails if there is neither.
find_cargo() {
  if compgen -G "$rust_sysroot/lib/rustlib/$1/lib/libcore-*" >/dev/null; then
    cargo_for=(cargo)
  else
    cargo_for=(env RUSTC_BOOTSTRAP=1 CARGO_UNSTABLE_BUILD_STD=core cargo)
    [[ -d $rust_sysroot/lib/rustlib/src/rust/library/core ]]
  fi
}
