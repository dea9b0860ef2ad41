# shellcheck shell=bash disable=SC2154
# The npm package, which goes with the wasm32 platform. It builds a smaller module of its own.

package_npm() {
  [[ $systems == all ]] && is_current wasm32 || return 0
  command -v npm >/dev/null || { leave_out "the npm package: needs Node 20 or later, with npm" && return; }
  find_cargo wasm32-unknown-unknown ||
    { leave_out "the npm package: run 'rustup target add wasm32-unknown-unknown'" && return; }
  scripts/npm-pack "$out" >/dev/null
  echo "built $out/sortie-core-$version.tgz"
}
