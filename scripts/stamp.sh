# shellcheck shell=bash
# Whether a checkout is built. The stamp of the last build names the checkout (home),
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
  read_stamp "$1" && [[ $1 -ef $home && -d $app ]] || return
  read_release "$jdk" && [[ $runtime_version == "$release" ]] || return
  local sources=("$home"/{pom.xml,core/pom.xml,scripts/launch.sh,core/src/main})
  [[ -z $(find "${sources[@]}" -newer "$home/$stamp" -print -quit) ]]
}
