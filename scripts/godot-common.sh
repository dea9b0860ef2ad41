# shellcheck shell=bash
# Sourced by the scripts that run Godot, in place of common.sh.
# shellcheck source=scripts/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

godot=$(scripts/get-godot)
addon=ffi/godot/addons/sortie

# Builds the addon's native library for this Linux machine.
build_addon() {
  local arch
  arch=$(uname -m)
  build_library
  mkdir -p "$addon/bin/linux"
  build_c "$addon/bin/linux/libsortie_godot.${arch/aarch64/arm64}.so" -shared -fPIC \
    -Wl,--gc-sections,--exclude-libs,ALL,-z,defs -s ffi/godot/native/*.c
}

# The player's own saves and editor settings are left alone.
isolate_godot() {
  rm -rf "$1"
  export XDG_DATA_HOME=$1/data XDG_CONFIG_HOME=$1/config
}

# quietly COMMAND...: runs Godot, and fails if it logs an error, after which it still exits with 0.
# Its output is left in $output.
quietly() {
  local status=0
  output=$(timeout 300 "$@" 2>&1) || status=$?
  if ((status)) || grep -qE 'ERROR|leaked' <<<"$output"; then
    echo "$output" >&2
    fail "Godot reported an error (exit status $status): $*"
  fi
}

# install_addon PROJECT: the steps of the docs. Importing stands for opening the editor once.
install_addon() {
  rm -rf "$1/addons/sortie"
  mkdir -p "$1/addons"
  cp -r "$addon" "$1/addons/"
  quietly "$godot" --headless --path "$1" --import
}
