# Builds Sortie::sortie, a static library, from source for FetchContent or add_subdirectory.
# It needs cargo and, except under MSVC, bash. See docs/reference/platforms.md.
cmake_minimum_required(VERSION 3.16)
project(Sortie LANGUAGES C)

option(SORTIE_BATTLE_ONLY "Build only battle, content and saves" OFF)
set(SORTIE_PLATFORM "" CACHE STRING "A platform of scripts/release; by default, the toolchain's")

# The platform that the toolchain builds for, by its name in scripts/release.
function(sortie_detect_platform result)
  string(TOLOWER "${CMAKE_SYSTEM_NAME}" system)
  string(TOLOWER "${CMAKE_SYSTEM_PROCESSOR}" cpu)
  if(APPLE AND CMAKE_OSX_ARCHITECTURES)
    string(REPLACE ";" "+" cpu "${CMAKE_OSX_ARCHITECTURES}")
  endif()
  string(REGEX REPLACE "^aarch64$" arm64 cpu "${cpu}")
  string(REGEX REPLACE "^amd64$" x86_64 cpu "${cpu}")
  string(REGEX REPLACE "^armv7.*" armv7 cpu "${cpu}")
  if(cpu STREQUAL "x86_64" AND CMAKE_SIZEOF_VOID_P EQUAL 4)
    set(cpu i686)
  endif()
  if(system STREQUAL "emscripten")
    set(system web)
    set(cpu wasm32)
  elseif(system STREQUAL "darwin")
    set(system macos)
  elseif(system STREQUAL "ios" AND CMAKE_OSX_SYSROOT MATCHES "[Ss]imulator")
    set(system ios-simulator)
  endif()
  set(${result} "${system}-${cpu}" PARENT_SCOPE)
endfunction()

find_program(SORTIE_CARGO cargo HINTS "$ENV{HOME}/.cargo/bin" NO_CMAKE_FIND_ROOT_PATH)
if(NOT SORTIE_CARGO)
  message(FATAL_ERROR "Sortie is built with cargo, which was not found. Install Rust with rustup.")
endif()
set(cargo_folder "${PROJECT_BINARY_DIR}/cargo")
if(DEFINED ENV{CARGO_TARGET_DIR})
  set(cargo_folder "$ENV{CARGO_TARGET_DIR}")
endif()

if(MSVC)
  # CMAKE_SYSTEM_PROCESSOR is the host's, whatever Visual Studio builds for.
  set(rust_cpu_x64 x86_64)
  set(rust_cpu_X86 i686)
  set(rust_cpu_ARM64 aarch64)
  if(NOT DEFINED rust_cpu_${MSVC_C_ARCHITECTURE_ID})
    message(FATAL_ERROR "Under MSVC, Sortie builds for x64, Win32 and ARM64, not ${MSVC_C_ARCHITECTURE_ID}.")
  endif()
  set(platform "${rust_cpu_${MSVC_C_ARCHITECTURE_ID}}-pc-windows-msvc")
  set(library "${cargo_folder}/${platform}/release/sortie_ffi.lib")
  set(build "${SORTIE_CARGO}" rustc --locked -p sortie-ffi --release --crate-type staticlib
    --target "${platform}" --target-dir "${cargo_folder}")
  set(battle_only --no-default-features)
else()
  set(platform "${SORTIE_PLATFORM}")
  if(NOT platform)
    sortie_detect_platform(platform)
  endif()
  file(STRINGS scripts/release.d/platforms.sh known REGEX "^(platforms=')?${platform} ")
  if(NOT known)
    message(FATAL_ERROR "Sortie has no platform '${platform}'. Set SORTIE_PLATFORM to one of those "
      "that '${PROJECT_SOURCE_DIR}/scripts/release --help' lists.")
  endif()
  # An IDE's PATH often lacks Rust.
  get_filename_component(rust_bin "${SORTIE_CARGO}" DIRECTORY)
  set(path "$ENV{PATH}")
  if(NOT CMAKE_HOST_WIN32)
    set(path "${rust_bin}:${path}")
  endif()
  string(REPLACE ";" "$<SEMICOLON>" path "${path}")
  set(library "${PROJECT_BINARY_DIR}/${platform}/lib/libsortie_ffi.a")
  set(build "${CMAKE_COMMAND}" -E env "PATH=${path}" "CARGO_TARGET_DIR=${cargo_folder}"
    "ANDROID_NDK_HOME=${CMAKE_ANDROID_NDK}" bash scripts/release --static-only
    --out "${PROJECT_BINARY_DIR}" "${platform}")
  set(battle_only --battle-only)
endif()
if(SORTIE_BATTLE_ONLY)
  list(APPEND build ${battle_only})
endif()

file(GLOB_RECURSE sources CONFIGURE_DEPENDS core/src/* ffi/src/*)
# Rewritten only when it changes, so that a changed option rebuilds the library.
file(GENERATE OUTPUT options.txt CONTENT "${platform} ${SORTIE_BATTLE_ONLY}")
add_custom_command(OUTPUT "${library}" COMMAND ${build}
  DEPENDS ${sources} Cargo.toml Cargo.lock "${PROJECT_BINARY_DIR}/options.txt"
  WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}" COMMENT "Building Sortie" VERBATIM)
add_custom_target(sortie_library DEPENDS "${library}")

add_library(Sortie::sortie STATIC IMPORTED GLOBAL)
set_target_properties(Sortie::sortie PROPERTIES
  IMPORTED_LOCATION "${library}"
  INTERFACE_INCLUDE_DIRECTORIES "${PROJECT_SOURCE_DIR}/include")
add_dependencies(Sortie::sortie sortie_library)
