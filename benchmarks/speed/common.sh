# shellcheck shell=bash disable=SC2034
# What the benchmarks in this folder share. They work in a scratch folder that is removed at the end.
set -eu -o pipefail
export LC_ALL=C ASAN_OPTIONS=symbolize=0:detect_leaks=0

here=$(readlink -f -- "$(dirname -- "${BASH_SOURCE[0]}")")
cordon=${CORDON:-$here/../../cordon}
max_length=256
two_checks=valid-deref,valid-free

targets=()
name_targets() {
  local target
  (($#)) || set -- "$here"/*.{c,adb}
  for target; do
    targets+=("$(readlink -f -- "$target")")
  done
}

enter_scratch() {
  scratch=$(mktemp -d)
  trap 'rm -rf "$scratch"' EXIT
  cd "$scratch"
}

# Runs a command on one core, helper threads included, and asks it to end once it has had $1
# hundredths of a second of that core. Other load on the machine then costs it no warm-up time.
# Leaves in "ticks" how many it had. It also ends when the file "output" has the text $awaited.
on_one_core() {
  local limit=$1 core pid fields
  shift
  core=$(taskset --cpu-list --pid $$ | grep -oE '[0-9]+$')
  taskset --cpu-list "$core" "$@" &
  pid=$! ticks=0
  while ((ticks < limit)) && read -ra fields 2>/dev/null <"/proc/$pid/stat"; do
    ticks=$((fields[13] + fields[14]))
    [[ -n ${awaited:-} ]] && grep -qF -- "$awaited" output && break
    sleep 0.1
  done
  kill "$pid" 2>/dev/null || true
  wait "$pid" || true
}

# Prints the median of the numbers on standard input.
median() {
  sort -g | awk '{ at[NR] = $1 } END { print (at[int((NR + 1) / 2)] + at[int(NR / 2) + 1]) / 2 }'
}

# Runs a command with its output in the file "output", and prints its CPU seconds.
cpu_seconds() {
  local TIMEFORMAT='%3U %3S'
  { time "$@" >output 2>&1 </dev/null || true; } 2>&1 | awk '{ print $1 + $2 }'
}

# Prints the first number called $1 in the JSON in the file "output".
json_number() {
  grep -m 1 -oP "\"$1\" *: *\\K[0-9.]+" output || { cat output >&2 && return 1; }
}

# Compiles the Ada target $1, with the flags that follow, and its binder file into the folder "ada".
compile_ada() {
  local source=$1 unit
  shift
  unit=$(basename -- "$source" .adb)
  rm -rf ada && mkdir ada
  (cd ada && gcc -c "$@" "$source" && gnatbind -n -o binder.adb "$unit.ali" && gcc -c binder.adb)
}

# Builds the target $1 as ./libfuzzer. Clang has no Ada, so there GCC instruments the code.
build_libfuzzer() {
  if [[ $1 == *.c ]]; then
    clang-19 -O1 -g -w -fsanitize="${SANITIZERS:-fuzzer,address}" "$1" -o libfuzzer -lm
  else
    compile_ada "$1" -O1 -g -fsanitize=address -fsanitize-coverage=trace-pc,trace-cmp
    gcc -O2 -c "$here/support/ada_edges.c" -o ada/edges.o
    gcc -fsanitize=address -Wl,--wrap=__sanitizer_cov_trace_pc ada/*.o -o libfuzzer \
      "$(clang-19 -print-file-name="libclang_rt.fuzzer-$(uname -m).a")" -lgnat -lstdc++ -lm
  fi
}

# Runs ./libfuzzer on the folder "found" for $1 seconds with seed $2. It ends at a fault, where
# Cordon goes on, so it is started again on its corpus.
run_libfuzzer() {
  local left=$(($1 * 100)) seed=$(($2 * 1000))
  mkdir -p found
  while ((left > 0)); do
    on_one_core $left ./libfuzzer -max_len=$max_length -verbosity=0 -seed=$((++seed)) \
      -detect_leaks=0 -print_final_stats=1 found
    left=$((left - ticks - 1))
  done
}

# Runs Cordon's fuzzer for $1 seconds on the target $2, from no corpus, with the options that follow.
run_cordon() {
  rm -rf out
  on_one_core $(($1 * 100)) "$cordon" fuzz "${@:2}" --jobs 1 --max-length $max_length --out out \
    --timeout 86400 --format json
}

# Prints the runs per CPU second of run_cordon with these arguments.
cordon_rate() {
  local cpu runs
  cpu=$(cpu_seconds run_cordon "$@")
  runs=$(json_number executions) || return
  awk -v cpu="$cpu" -v runs="$runs" 'BEGIN { print runs / cpu }'
}

# Fills Cordon's cache of compiled sources, as libFuzzer's build is not timed either.
build_cordon() {
  "$cordon" fuzz "$@" --runs 100 --jobs 1 --out out >output 2>&1 || (($? == 1)) ||
    { cat output >&2 && return 1; }
}
