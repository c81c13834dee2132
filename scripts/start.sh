# shellcheck shell=bash
# How Java is started. Sourced by the launcher, after tools.sh.

# The JVM would write its warnings to standard output, which may be JSON.
java_options=(-XX:+UseSerialGC -Xms64m -Xmx448m --enable-native-access=ALL-UNNAMED
  --sun-misc-unsafe-memory-access=allow -Xlog:disable)

# train ROOT APP: a small render fills a cache of loaded classes and profiles, with which later starts are quicker.
# It is tried once for each build, as soon as there are tools to render with.
train() {
  local scripts="$1/scripts/start" app="$2" ffmpeg scratch
  ffmpeg="${BOWERBIRD_FFMPEG:-$cache/ffmpeg/bin/ffmpeg}"
  [[ -x "$ffmpeg" ]] || ffmpeg=$(command -v ffmpeg) || return 0
  [[ ! -e "$app/trained" && -d "${BOWERBIRD_FONTS:-$cache/fonts/fonts}" ]] || return 0
  : >"$app/trained"
  say "preparing a quick start"
  scratch=$(mktemp -d "$app/training.XXXXXX")
  cp "$scripts/training.json" "$scratch"
  {
    "$ffmpeg" -nostdin -f lavfi -i testsrc2=size=1280x960 -frames:v 1 "file:$scratch/photo.jpg" &&
      "$JAVA_HOME/bin/java" "${java_options[@]}" "-XX:AOTCacheOutput=$scratch/start.aot" -jar "$app/quarkus-run.jar" \
        render "$scratch/training.json" -o "$scratch/video.mp4" --no-cache --encoder x264 &&
      mv "$scratch/start.aot" "$app/start.aot"
  } </dev/null >"$app/trained" 2>&1 || say "that failed, so each start takes a second longer. See $app/trained."
  rm -rf "$scratch"
}

# start ROOT APP COMMAND ARGUMENT...: replaces this shell with the program.
start() {
  local root="$1" app="$2" command="$3"
  shift 3
  # The tokenizer's library must not report its use, and Protobuf would warn of its use of Unsafe.
  export OPT_OUT_TRACKING=true DJL_OFFLINE=true BOWERBIRD_LAUNCHER="$root/bowerbird"
  train "$root" "$app"
  [[ ! -e "$app/start.aot" ]] || java_options+=("-XX:AOTCache=$app/start.aot")
  # These spend their time on pixels, and end too soon for the optimising compiler to repay other work.
  if [[ "$command" =~ ^(render|run|dub)$ || "$command $*" == bench*" render "* ]]; then
    java_options+=(-XX:+UnlockDiagnosticVMOptions -XX:-DisplayVMOutput
      "-XX:CompilerDirectivesFile=$root/scripts/start/render-compiler.json")
    [[ "$OSTYPE" != linux* ]] || java_options+=(-XX:+UseTransparentHugePages)
  fi
  # shellcheck disable=SC2086 # BOWERBIRD_JAVA_OPTS holds several words.
  exec "$JAVA_HOME/bin/java" "${java_options[@]}" ${BOWERBIRD_JAVA_OPTS:-} -jar "$app/quarkus-run.jar" "$@"
}
