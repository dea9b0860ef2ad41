# shellcheck shell=bash disable=SC2034
# Sourced by the checks of the release folder, in place of common.sh.
# shellcheck source=scripts/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

need_debian python3 clang llvm zip unzip g++ qemu-user qemu-system-arm wine wine64 \
  gcc-{aarch64-linux-gnu,arm-none-eabi,mingw-w64-x86-64-win32} libc6-dev-arm64-cross
if is_release_check; then
  need_debian cmake pkg-config gcc-{arm-linux-gnueabihf,i686-linux-gnu,powerpc-linux-gnu} \
    libc6-dev-{armhf,i386,powerpc}-cross libclang-rt-dev-wasm32
fi
command -v node >/dev/null || need_debian nodejs
need_rust_sources

out=$target/dist systems=all
# shellcheck source=scripts/release.d/platforms.sh
source scripts/release.d/platforms.sh
# shellcheck source=scripts/release.d/libraries.sh
source scripts/release.d/libraries.sh
pedantic=(-O2 -Wall -Wextra -Wpedantic -Werror)

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# Each commit builds one platform of each system.
checked_platforms=(linux-x86_64 windows-x86_64 android-arm64 ios-arm64 cortex-m4 web-wasm32)
! is_release_check || read -ra checked_platforms <<<"$(all_platforms | xargs)"
is_checked() { [[ " ${checked_platforms[*]} " == *" $1 "* ]]; }

# Builds those of these platforms that the release step has not left up to date.
need_release() {
  local platform stale=()
  for platform; do is_current "$platform" || stale+=("$platform"); done
  ((${#stale[@]} == 0)) || scripts/release --out "$out" "${stale[@]}" >/dev/null
}

# Sets `arm_cc` to GCC for cortex-m0 or cortex-m4, with no C library.
find_arm_compiler() {
  arm_cc=(arm-none-eabi-gcc "-mcpu=$1" -mthumb -ffreestanding -nostdlib "-Wl,--gc-sections")
  [[ $1 != cortex-m4 ]] || arm_cc+=(-mfloat-abi=hard -mfpu=fpv4-sp-d16)
}
