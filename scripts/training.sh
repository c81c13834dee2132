# shellcheck shell=bash
# Trains the JVM's caches of loaded classes and profiles, with which later starts are quicker. Sourced by start.sh.
# shellcheck disable=SC2034,SC2154 # It shares its variables with start.sh and tools.sh.

readonly training_pages=(/q/health/ready / /queue /library /calendar /lab /schedule /welcome /api/v1/jobs /q/metrics)

# find_cache KIND APP: sets training to the stem of the cache's files, and quick_start to the cache if it is there.
# The JVM silently ignores a cache that another JDK made, or whose jars have other times, so both are in the name.
find_cache() {
  local kind="$1" app="$2" key
  key=$({ cat "$JAVA_HOME/release" && date -r "$app/quarkus-run.jar" +%s; } | cksum)
  training="$app/$kind-${key%% *}"
  [[ -w "$app" || -e "$training.log" ]] || training="$cache/starts/$kind-${key%% *}"
  [[ -e "$training.aot" ]] && quick_start="$training.aot"
}

# train KIND ROOT APP: tried once for each build, as soon as the tools for it are there.
train() {
  local kind="$1" root="$2" app="$3"
  if find_cache "$kind" "$app" || [[ -e "$training.log" ]] || ! "can_train_$kind"; then
    return 0
  fi
  mkdir -p "${training%/*}" 2>/dev/null && { : >"$training.log"; } 2>/dev/null || return 0
  say "preparing a quick start; this is done once"
  (
    scratch=$(mktemp -d)
    trap 'wait; rm -rf "$scratch"' EXIT
    # What was interrupted is tried again.
    trap 'rm -f "$training.log"; [[ -z "${server:-}" ]] || kill "$server"; exit 130' INT TERM HUP
    "train_$kind" "$root" "$app" "$scratch" && mv "$scratch/start.aot" "$training.part" &&
      mv "$training.part" "$training.aot"
  ) </dev/null >"$training.log" 2>&1 || say "that failed, so each start takes longer. See $training.log."
  find_cache "$kind" "$app" || true
}

# trainee APP SCRATCH ARGUMENT...: replaces its shell with the program, which fills the cache when it ends.
# It gets none of the owner's settings, so that it reaches no database, bucket or service of theirs.
trainee() {
  local app="$1" scratch="$2" name value tools=()
  shift 2
  for name in PATH HOME LANG LC_ALL LD_LIBRARY_PATH BOWERBIRD_{CACHE,FFMPEG,MONGOD,FONTS}; do
    value="${!name:-}"
    [[ "$name" != BOWERBIRD_* || "$value" =~ ^(/|$) ]] || value="$PWD/$value"
    [[ -z "$value" ]] || tools+=("$name=$value")
  done
  # Quarkus would read a .env in the caller's folder.
  cd "$scratch" || exit
  exec env -i "${tools[@]}" OPT_OUT_TRACKING=true DJL_OFFLINE=true BOWERBIRD_OFFLINE=true BOWERBIRD_SCHEDULE=off \
    BOWERBIRD_LOCAL_MODELS=off "BOWERBIRD_STUDIO=$scratch/studio" PORT=0 \
    "$JAVA_HOME/bin/java" "${java_options[@]}" -Xmx448m "-XX:AOTCacheOutput=$scratch/start.aot" \
    -jar "$app/quarkus-run.jar" "$@"
}

can_train_render() {
  ffmpeg="${BOWERBIRD_FFMPEG:-$cache/ffmpeg/bin/ffmpeg}"
  [[ -x "$ffmpeg" ]] || ffmpeg=$(command -v ffmpeg) || return
  [[ -d "${BOWERBIRD_FONTS:-$cache/fonts/fonts}" ]]
}

train_render() {
  local root="$1" app="$2" scratch="$3"
  cp "$root/scripts/start/training.json" "$scratch" &&
    "$ffmpeg" -nostdin -f lavfi -i testsrc2=size=1280x960 -frames:v 1 "file:$scratch/photo.jpg" &&
    (trainee "$app" "$scratch" render training.json -o video.mp4 --no-cache --encoder x264)
}

can_train_serve() { command -v curl >/dev/null; }

train_serve() {
  local app="$2" scratch="$3" address="" page served=true
  local log="$scratch/server.log"
  : >"$log"
  trainee "$app" "$scratch" serve >"$log" 2>&1 &
  server=$!
  SECONDS=0
  while [[ -z "$address" && $SECONDS -lt 180 ]] && kill -0 "$server"; do
    sleep 0.5
    address=$(sed -n 's/^Serving .* The desk is at \(http:[^ ]*\)$/\1/p' "$log")
  done
  [[ -n "$address" ]] || served=false
  for page in "${training_pages[@]}"; do
    $served && curl --disable --silent --noproxy '*' --max-time 30 --location --output /dev/null \
      --write-out "%{http_code} $page\n" "${address%/}$page"
  done
  kill "$server"
  wait "$server"
  cat "$log"
  $served
}
