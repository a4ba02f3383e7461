# shellcheck shell=bash
# What the launcher and the build agree on. The stamp of the last build names the checkout (home),
# the JDK and its release, and the folder that holds the jars and the start-up cache (app).

stamp=build/launcher/stamp

read_stamp() {
  [[ -f $1/$stamp ]] &&
    { read -r home && read -r jdk && read -r release && read -r app; } <"$1/$stamp"
}

# Sets runtime_version to the exact version of the JDK in $1, without starting it.
read_release() {
  local line
  [[ -f $1/release ]] || return
  while read -r line; do
    if [[ $line == JAVA_RUNTIME_VERSION=* ]]; then
      runtime_version=${line#*=}
      return
    fi
  done <"$1/release"
  return 1
}

# Whether the last build is of today's sources. Folders count too, so that a deletion shows.
is_built() {
  local source
  read_stamp "$1" && [[ $1 -ef $home && -d $app ]] || return
  read_release "$jdk" && [[ $runtime_version == "$release" ]] || return
  shopt -s globstar
  for source in "$home"/{pom.xml,core/pom.xml,scripts/launch.sh} "$home"/core/src/main/**; do
    [[ $source -nt $home/$stamp ]] && return 1
  done
  return 0
}

# Sets the array jvm. The start-up cache is only valid for the options that it was made with.
# shellcheck disable=SC2034
set_jvm_command() {
  # The JVM takes the encoding of file names and arguments from the locale.
  export LC_ALL=C.UTF-8
  jvm=(
    "$jdk/bin/java"
    -XX:+UseSerialGC -Xms128m -XX:NewSize=64m "-Xmx${CORDON_HEAP:-3g}"
    -XX:-UsePerfData -XX:-DontCompileHugeMethods
    # A small check is over before compiled code would pay, so the JIT starts later than usual.
    -XX:CompileThresholdScaling=10 -XX:+UnlockDiagnosticVMOptions -XX:-AOTReplayTraining
    --enable-native-access=ALL-UNNAMED
    --add-exports java.base/jdk.internal.misc=ALL-UNNAMED
    "-Dcordon.home=$home" "-Djava.library.path=$app"
    -cp "$app/*"
  )
}
