# shellcheck shell=bash
# Sourced by .ci/run and .ci/release, in place of common.sh.
# shellcheck source=scripts/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/../scripts/common.sh"

# Both only pay off in a build that is edited and debugged.
export CARGO_INCREMENTAL=0 CARGO_PROFILE_DEV_DEBUG=false

# run_lane STEP...: prints each one's output when it ends, so that two never mix. A failure does not
# stop the lane, so that one run shows them all.
run_lane() {
  local step output failed=0 TIMEFORMAT='%0R s (CPU: %0U s user, %0S s system)' took
  took=$(mktemp)
  for step; do
    echo "== ${step##*/}"
    if { time output=$(bash "$step" 2>&1); } 2>"$took"; then
      echo "${output:+$output$'\n'}== ${step##*/} passed in $(<"$took")"
    else
      echo "$output"$'\n'"== ${step##*/} FAILED" >&2
      failed=1
    fi
  done
  rm "$took"
  return $failed
}

# run_steps [NAME...]: runs those of `steps` whose names contain a NAME, or all of them.
run_steps() {
  local step name wanted of_checkout=() of_dist=() checkout failed=0
  # shellcheck disable=SC2154
  for step in "${steps[@]}"; do
    wanted=$(($# == 0))
    for name; do [[ ${step##*/} != *"$name"* ]] || wanted=1; done
    ((wanted)) || continue
    if [[ ${step##*/} == 7* ]]; then of_dist+=("$step"); else of_checkout+=("$step"); fi
  done
  ((${#of_checkout[@]} + ${#of_dist[@]})) || fail "no step matches: $*"

  # Most steps keep only one core busy.
  run_lane "${of_checkout[@]}" &
  checkout=$!
  run_lane "${of_dist[@]}" &
  wait $! || failed=1
  wait $checkout || failed=1
  ((!failed)) || fail "a step failed: see above"
}
