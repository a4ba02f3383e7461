# shellcheck shell=bash disable=SC2154
# How Cordon's JVM starts. The caller sets jdk, home (with the plugin's and the models' sources) and
# app (with the jars and the start-up cache).

# The fuzzer's code is compiled early, and the bytecode that it makes earlier still. The node limit
# keeps the quick copy of a function from the optimising compiler (see docs/fuzzing.md), and so too
# the code that makes bytecode, whose work is over before that compiler's would pay.
fuzzer_rules=(
  quiet
  'CompileThresholdScaling,dev.cordon.fuzz.*::*,0.1'
  'CompileThresholdScaling,dev.cordon.jit.*::*,0.1'
  'CompileThresholdScaling,jdk.internal.classfile.*::*,0.1'
  'CompileThresholdScaling,dev.cordon.proof.*::*,0.1'
  'CompileThresholdScaling,dev.cordon.solver.*::*,0.1'
  'CompileThresholdScaling,dev.cordon.term.*::*,0.1'
  'CompileThresholdScaling,compiled.*::*,0.05'
  'CompileThresholdScaling,quick.*::*,0.005'
  'MaxNodeLimit,quick.*::*,1'
  'MaxNodeLimit,dev.cordon.jit.code.*::*,1'
  'MaxNodeLimit,dev.cordon.jit.lowering.*::*,1'
  'MaxNodeLimit,dev.cordon.frontend.lower.*::*,1'
  'MaxNodeLimit,jdk.internal.classfile.*::*,1'
  'MaxNodeLimit,java.lang.constant.*::*,1'
  'MaxNodeLimit,java.lang.invoke.*::*,1'
  'MaxNodeLimit,java.util.stream.*::*,1'
  'dontinline,quick.*::*'
  'dontinline,dev.cordon.fuzz.SampleRunner::run'
  'dontinline,dev.cordon.fuzz.*::attempt'
  'dontinline,dev.cordon.fuzz.*::mutate'
)

# Within a minute the optimising compiler costs the symbolic engines more than it gives back, and
# the fuzzer's code waits behind theirs. So a short check keeps them from it.
brief_rules=()
for package in proof solver term machine memory search; do
  brief_rules+=("-XX:CompileCommand=MaxNodeLimit,dev.cordon.$package.*::*,1")
done
for package in machine memory search; do
  brief_rules+=("-XX:CompileCommand=CompileThresholdScaling,dev.cordon.$package.*::*,0.3")
done

# Whether these arguments ask for a check that ends within about a minute.
is_brief() {
  local long=' --all-entries | --timeout[ =]([0-9]{3}|[7-9][0-9])'
  [[ $1 == check && ! " $* " =~ $long ]]
}

# Sets the array jvm. The start-up cache is only valid for the options that it was made with.
set_jvm_command() {
  # The JVM takes the encoding of file names and arguments from the locale.
  export LC_ALL=C.UTF-8
  # It also needs the jars in the same order, which Java's own wildcard does not promise.
  local jars=("$app"/*.jar) IFS=:
  jvm=(
    "$jdk/bin/java"
    -XX:+UseSerialGC -Xms128m -XX:NewSize=64m "-Xmx${CORDON_HEAP:-3g}"
    -XX:-UsePerfData -XX:-DontCompileHugeMethods
    # Fewer page faults: the heap gets large pages, and the start-up cache stays where it was made.
    -XX:+UnlockDiagnosticVMOptions -XX:+UseTransparentHugePages -XX:ArchiveRelocationMode=0
    # A small check is over before compiled code would pay, so the JIT starts later than usual.
    -XX:CompileThresholdScaling=10 -XX:-AOTReplayTraining
    # The optimising compiler is the bottleneck of a short campaign. Less inlining halves its work,
    # and without the delay no method is compiled once more while it waits for that compiler.
    -XX:FreqInlineSize=150 -XX:InlineSmallCode=1500 -XX:MaxRecursiveInlineLevel=0 -XX:Tier3DelayOn=10000
    "${fuzzer_rules[@]/#/-XX:CompileCommand=}"
    --enable-native-access=ALL-UNNAMED
    --add-exports java.base/jdk.internal.misc=ALL-UNNAMED
    "-Dcordon.home=$home" "-Djava.library.path=$app"
    -cp "${jars[*]}"
  )
}

# Makes the start-up cache from the samples in $1. Further arguments are options for the JVM.
train() {
  set_jvm_command
  # Without the cache Cordon only starts more slowly, so a failure is no error.
  "${jvm[@]}" "${@:2}" "-XX:AOTCacheOutput=$app/start.aot" dev.cordon.cli.StartupTraining \
    "$1" "$app/training" || true
  rm -rf "$app/training"
}

start_cordon() {
  if [[ ! ${CORDON_HEAP:-3g} =~ ^([1-9][0-9]{0,3}[gG]|[2-9][0-9]{2}[mM]|[1-9][0-9]{3,5}[mM])$ ]]; then
    echo "cordon: CORDON_HEAP takes a size of at least 200m, such as 8g" >&2
    exit 2
  fi
  if [[ $app == *:* ]]; then
    echo "cordon: Java cannot load from a path with a colon; move $home" >&2
    exit 2
  fi
  set_jvm_command
  is_brief "$@" && jvm+=("${brief_rules[@]}")
  [[ -t 1 ]] && jvm+=(-Dcordon.terminal=true)
  [[ -t 2 ]] && jvm+=(-Dcordon.errorTerminal=true)
  exec "${jvm[@]}" -Xlog:disable "-XX:AOTCache=$app/start.aot" dev.cordon.cli.Main "$@"
}
