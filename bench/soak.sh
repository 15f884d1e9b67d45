#!/usr/bin/env bash
# Shows that load changes no verdict. Beside many busy processes, a right program must be AC every
# time, a sleeper TLE, and a program that is slow to compile AC.
# Usage: bench/soak.sh [RUNS [PROBLEM FILE [OPTION...]]]
# BUSY is the number of busy processes (16), and AT_ONCE that of submissions judged side by side (10).
# 200 runs take about twenty minutes on two cores. JUDGE names another judge to run.
set -euo pipefail

root=$(cd "$(dirname "$0")/.." && pwd)
judge=${JUDGE:-$root/judge}
runs=${1:-200}
busy=${BUSY:-16}
at_once=${AT_ONCE:-10}
if [[ ! "$runs $busy $at_once " =~ ^([1-9][0-9]*\ ){3}$ ]] || (($# == 2)); then
  echo "usage: [BUSY=N] [AT_ONCE=N] $0 [RUNS [PROBLEM FILE [OPTION...]]]" >&2
  exit 2
fi

loops=()
sum=$(mktemp -d)
trap 'kill "${loops[@]}" 2>/dev/null || true; wait; rm -r "$sum"' EXIT
trap 'exit 130' INT TERM
echo 2 3 >"$sum/1.in"
echo 5 >"$sum/1.ans"
submission=("${@:2}")
((${#submission[@]})) || submission=("$sum" "$root/bench/soak/Turns.java" --time-limit 3)

# Builds and fills the cache, if that is needed, before the machine gets busy.
"$judge" submit "${submission[@]}" >/dev/null

# Each loop has a session of its own, or the scheduler would share one core's time among them all.
# It also ends by itself: when this script is gone, and after a minute for each run and ten more.
for ((loop = 0; loop < busy; loop++)); do
  # shellcheck disable=SC2016 # The inner shell expands these.
  setsid bash -c 'while ((SECONDS < $1)) && kill -0 "$2" 2>/dev/null; do :; done' \
    busy $((60 * (runs + 10))) $$ &
  loops+=($!)
done

# gets VERDICT ARGUMENT...: judges once, and shows the result if it is another one.
gets() {
  local result
  result=$(setsid -w "$judge" submit "${@:2}" --json 2>&1) || true
  [[ $result =~ \"verdict\":\ *\"([A-Z]+)\" && ${BASH_REMATCH[1]} == "$1" ]] && return
  printf 'expected %s:\n%s\n' "$1" "$result"
  return 1
}

accepted=0
for ((started = 0; started < runs; )); do
  judging=()
  for (( ; started < runs && ${#judging[@]} < at_once; started++)); do
    gets AC "${submission[@]}" &
    judging+=($!)
  done
  for each in "${judging[@]}"; do
    if wait "$each"; then accepted=$((accepted + 1)); fi
  done
  echo "$accepted of $started so far" >&2
done
echo "$accepted of $runs runs accepted in $SECONDS s, beside $busy busy processes"
if (($# < 2)); then
  gets TLE "$sum" "$root/bench/soak/Sleeper.java" --time-limit 1
  echo "the sleeper is TLE"
  SECONDS=0
  gets AC "$sum" "$root/bench/soak/slow_to_compile.cpp"
  echo "the program that is slow to compile is AC after $SECONDS s"
fi
((accepted == runs))
