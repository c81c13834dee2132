# shellcheck shell=bash
# How the program is started. Sourced by the launcher, after tools.sh.

# shellcheck source=scripts/training.sh
source "$(dirname "${BASH_SOURCE[0]}")/training.sh"

# The JVM would write its warnings to standard output, which may be JSON.
# A cache's machine code suits only the processor that made it, and an image is run on others.
# The newer way to the text shaper builds its glue code anew at each start.
java_options=(-XX:+UseSerialGC -Xms64m --enable-native-access=ALL-UNNAMED --sun-misc-unsafe-memory-access=allow
  -Xlog:disable -XX:+UnlockDiagnosticVMOptions -XX:-AOTAdapterCaching -Dsun.font.layout.ffm=false)

# The optimising compiler would spend more on a start than the start itself takes, so it waits for code that is ten times
# as hot as usual. What it and a render free is given back to the system.
server_options=(-XX:-AOTReplayTraining -XX:Tier4InvocationThreshold=50000 -XX:Tier4MinInvocationThreshold=6000
  -XX:Tier4CompileThreshold=150000 -XX:Tier4BackEdgeThreshold=400000 -XX:TrimNativeHeapInterval=15000)

is_native() { [[ -x "$1/bowerbird-runner" ]]; }

# choose_cache ROOT APP COMMAND: sets quick_start to a trained cache, or to nothing.
# The server's holds Quarkus, which a command without a database would load for nothing.
choose_cache() {
  local command="$3"
  quick_start=""
  [[ "${BOWERBIRD_QUICK_START:-}" != off ]] || return 0
  if [[ "$command" == serve ]]; then
    train serve "$1" "$2"
  elif [[ -z "${uses_database:-}" ]] || ! find_cache serve "$2"; then
    train render "$1" "$2"
  fi
}

# start ROOT APP COMMAND ARGUMENT...: replaces this shell with the program.
# shellcheck disable=SC2086 # BOWERBIRD_JAVA_OPTS holds several words.
start() {
  local root="$1" app="$2" command="$3"
  shift 3
  # The tokenizer's library must not report its use.
  export OPT_OUT_TRACKING=true DJL_OFFLINE=true BOWERBIRD_LAUNCHER="$root/bowerbird"
  if is_native "$app"; then
    exec "$app/bowerbird-runner" -Xmx448m ${BOWERBIRD_JAVA_OPTS:-} "$@"
  fi
  choose_cache "$root" "$app" "$command"
  [[ -z "$quick_start" ]] || java_options+=("-XX:AOTCache=$quick_start")
  # These spend their time on pixels, and end too soon for the optimising compiler to repay other work.
  if [[ "$command" =~ ^(render|render-job|run|dub)$ || "$command $*" == bench*" render "* ]]; then
    java_options+=(-XX:-DisplayVMOutput "-XX:CompilerDirectivesFile=$root/scripts/start/render-compiler.json")
    [[ "$OSTYPE" != linux* ]] || java_options+=(-XX:+UseTransparentHugePages)
    # The cache loads sooner at its own address. What reads from the network keeps a random one.
    [[ "$command" != render ]] || java_options+=(-XX:ArchiveRelocationMode=0)
  elif [[ "$command" == serve ]]; then
    java_options+=("${server_options[@]}")
  fi
  exec "$JAVA_HOME/bin/java" "${java_options[@]}" -Xmx448m ${BOWERBIRD_JAVA_OPTS:-} \
    -jar "$app/quarkus-run.jar" "$@"
}
