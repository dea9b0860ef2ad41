# shellcheck shell=bash disable=SC2154
# The Unity package, with a binary and its importer settings for each platform.

# A platform, its folder in Plugins, Unity's names for its build target and CPU, and the Editor's
# system if the Editor loads it too. macOS and the iOS simulator have a function of their own.
unity_plugins='linux-x86_64 Linux/x86_64 Standalone:Linux64 x86_64 Linux
windows-x86_64 Windows/x86_64 Standalone:Win64 x86_64 Windows
android-arm64 Android/arm64-v8a Android:Android ARM64
android-armv7 Android/armeabi-v7a Android:Android ARMv7
android-x86_64 Android/x86_64 Android:Android X86_64
ios-arm64 iOS/device iPhone:iOS ARM64
web-wasm32 WebGL/wasm32 WebGL:WebGL AnyCPU'

# unity_meta PATH LINE...: the GUID comes from the path, so it is the same in every release.
unity_meta() {
  local path=$1 guid
  shift
  guid=$(printf %s "com.sortie.core/$path" | "$(find_tool md5sum md5)" | cut -c -32)
  printf '%s\n' "fileFormatVersion: 2" "guid: $guid" "$@" >"$package/$path.meta"
}

# unity_platform_data GROUP:NAME ENABLED SETTING...
unity_platform_data() {
  printf '  - first:\n      %s\n    second:\n      enabled: %s\n      settings:' "${1/:/: }" "$2"
  shift 2
  if (($#)); then printf '\n        %s' "$@"; else printf ' {}'; fi
}

# unity_plugin LIBRARY FOLDER BUILD_TARGET CPU [EDITOR_SYSTEM]
unity_plugin() {
  local path=Plugins/$2/${1##*/} folder editor=(0 "CPU: AnyCPU" "OS: AnyOS")
  local settings=("CPU: $4")
  [[ -z $5 ]] || editor=(1 "CPU: $4" "OS: $5")
  [[ $3 != Android:* ]] || settings+=("Is16KbAligned: true")
  mkdir -p "$package/Plugins/$2"
  cp "$1" "$package/$path"
  for folder in Plugins "Plugins/${2%/*}" "Plugins/$2"; do
    unity_meta "$folder" "folderAsset: yes" "DefaultImporter:" "  externalObjects: {}"
  done
  unity_meta "$path" "PluginImporter:" "  externalObjects: {}" "  serializedVersion: 2" \
    "  defineConstraints: []" "  isPreloaded: 0" "  isOverridable: 1" "  platformData:" \
    "$(unity_platform_data Any: 0)" \
    "$(unity_platform_data Editor:Editor "${editor[@]}" "DefaultValueInitialized: true")" \
    "$(unity_platform_data "$3" 1 "${settings[@]}")"
}

# unity_universal_plugin SYSTEM NAME FOLDER BUILD_TARGET [EDITOR_SYSTEM], part of package_unity.
# Two libraries of one name collide in a Unity build, so a system's CPUs share a file.
unity_universal_plugin() {
  local cpu slice slices=() lipo library=$work/unity/$2 unity_cpu=AnyCPU
  for cpu in arm64 x86_64; do
    slice=$out/$1-$cpu/lib/$2
    if is_current "$1-$cpu" && [[ -f $slice ]]; then
      slices+=("$slice")
      [[ $1 != macos ]] || unity_cpu=${cpu/arm/ARM}
    else
      missing+=" $1-$cpu"
    fi
  done
  if ((${#slices[@]} == 1)); then
    unity_plugin "${slices[0]}" "$3" "$4" "$unity_cpu" "${5-}"
  elif ((${#slices[@]} == 2)); then
    lipo=$(find_lipo) || { leave_out "of the Unity package: $3, which needs lipo or llvm-lipo" && return; }
    "$lipo" -create "${slices[@]}" -output "$library"
    unity_plugin "$library" "$3" "$4" AnyCPU "${5-}"
  fi
}

package_unity() {
  local tarball=$out/com.sortie.core-$version.tgz package=$work/unity/package missing=''
  local platform folder build_target cpu editor library licence
  rm -f "$tarball"
  mkdir "$work/unity"
  cp -R ffi/unity "$package"
  for licence in LICENSE-*; do
    cp "$licence" "$package"
    unity_meta "$licence" "DefaultImporter:" "  externalObjects: {}"
  done
  while read -r platform folder build_target cpu editor; do
    library=$(shared_name_of "$platform")
    library=$out/$platform/lib/${library:-libsortie_ffi.a}
    if [[ $library == *.a && $systems != all ]]; then
      leave_out "of the Unity package: $platform, whose static link needs every system"
    elif is_current "$platform" && [[ -f $library ]]; then
      unity_plugin "$library" "$folder" "$build_target" "$cpu" "$editor"
    else
      missing+=" $platform"
    fi
  done <<<"$unity_plugins"
  unity_universal_plugin macos libsortie_ffi.dylib macOS Standalone:OSXUniversal OSX
  if [[ $systems == all ]]; then
    # Editor/IosLibraryPicker.cs chooses between this and the device's.
    unity_universal_plugin ios-simulator libsortie_ffi.a iOS/simulator iPhone:iOS
  else
    leave_out "of the Unity package: the iOS simulator, whose static link needs every system"
  fi
  [[ -d $package/Plugins ]] || { leave_out "the Unity package: none of its platforms is built" && return; }
  [[ -z $missing ]] || leave_out "of the Unity package:$missing"
  # macOS's tar would otherwise add a ._ file beside each one.
  (cd "$work/unity" && COPYFILE_DISABLE=1 tar -czf - package) >"$tarball"
  echo "built $tarball"
}
