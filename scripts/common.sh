# shellcheck shell=bash
# Sourced by every script: strict mode, the repository as the working folder, and shared steps.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
root=$PWD
target=${CARGO_TARGET_DIR:-$root/target}
# Downloaded tools outlive `cargo clean`, and several checkouts can share them.
tools=${SORTIE_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/sortie}
# shellcheck disable=SC2034
abi_version=$(sed -n 's/^#define SORTIE_ABI_VERSION //p' include/sortie.h)

fail() {
  echo "error: $*" >&2
  exit 1
}

# Whether .ci/release is running, for which some steps do more.
is_release_check() { [[ ${SORTIE_RELEASE_CHECK-} ]]; }

# lacks PATTERN COMMAND...: succeeds if the command does, and prints no line that matches.
lacks() {
  local printed status=0
  printed=$("${@:2}") || fail "could not run: ${*:2}"
  grep -E "$1" <<<"$printed" || status=$?
  ((status == 1))
}

# Installs those of the named Debian packages that are missing.
need_debian() {
  local package missing=() as_root=()
  for package; do
    [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] ||
      missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  ((EUID == 0)) || as_root=(sudo)
  local apt=("${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=600)
  mkdir -p "$tools"
  flock "$tools/apt.lock" "${apt[@]}" update
  flock "$tools/apt.lock" "${apt[@]}" install -y --no-install-recommends "${missing[@]}" >/dev/null
}

# need_conda NAME PACKAGE...: installs conda-forge packages into $tools/NAME, once.
need_conda() {
  local prefix=$tools/$1
  shift
  [[ $(cat "$prefix/.installed" 2>/dev/null) == "$*" ]] && return 0
  command -v micromamba >/dev/null || fail "micromamba is needed to install $*"
  mkdir -p "$tools"
  flock "$tools/conda.lock" micromamba create -q -y -p "$prefix" --override-channels -c conda-forge "$@" >/dev/null
  echo "$*" >"$prefix/.installed"
}

# Without rustup's sources, the same Rust from conda-forge builds `core` for the other targets.
need_rust_sources() {
  local rust_version
  [[ ! -d $(rustc --print sysroot)/lib/rustlib/src/rust ]] || return 0
  rust_version=$(rustc -V | cut -d ' ' -f 2)
  need_conda "rust-$rust_version" "rust=$rust_version" "rust-src=$rust_version"
  PATH=$tools/rust-$rust_version/bin:$PATH
}

# need_npm FOLDER: installs what its lock file lists, unless that is there.
need_npm() {
  cmp -s "$1/package-lock.json" "$1/node_modules/.installed" && return 0
  (cd "$1" && npm ci --ignore-scripts --prefer-offline --no-audit --no-fund --loglevel=error >/dev/null)
  cp "$1/package-lock.json" "$1/node_modules/.installed"
}

# The symbols of the header's functions, sorted. A macro adds the version to some.
declared_exports() {
  awk '/^#define sortie_/ { symbol[$2] = $3 }
    /^[A-Za-z]/ && match($0, /sortie_[a-z0-9_]*\(/) {
      name = substr($0, RSTART, RLENGTH - 1)
      print (name in symbol) ? symbol[name] : name
    }' include/sortie.h | sort
}

# Builds $target/release/libsortie_ffi.{a,so} for this machine.
build_library() {
  cargo rustc -q --locked -p sortie-ffi --release --crate-type staticlib,cdylib
}

# Builds the command and the Rust examples in $target/debug. Any narrower choice would give the
# dependencies other features than the tests did, and build them all again.
build_programs() {
  cargo build -q --locked --workspace --bins --examples
}

# build_c OUTPUT SOURCE...: links a C host against the static library, with pedantic warnings.
build_c() {
  local output=$1
  shift
  mkdir -p "$(dirname "$output")"
  "${CC:-cc}" -std=c99 -O2 -Wall -Wextra -Wpedantic -Werror -Iinclude "$@" \
    "$target/release/libsortie_ffi.a" -o "$output"
}
