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
