# shellcheck shell=bash
# Generates the API's clients. Sourced by the launcher, after build.sh.
# shellcheck disable=SC2154 # The launcher sets root, and tools.sh the cache.

readonly generator_version=7.27.0

clients_usage() {
  cat <<'USAGE'
Usage: bowerbird clients [--json] [-o DIR] [--from FILE]
Generates a Python and a TypeScript client from the API's description.
  -o, --output DIR   Its folders python and typescript are replaced. Default: dist/clients in the checkout.
      --from FILE    A description saved from a studio's /q/openapi. Default: this checkout's.
      --json         Print only JSON to standard output.
USAGE
}

refuse_clients() {
  say "$1 See: bowerbird clients --help"
  exit 2
}

from_caller() { [[ "$1" == /* ]] && printf %s "$1" || printf %s "$PWD/$1"; }

clients() {
  local target="$root/dist/clients" description="" json="" language
  while [[ $# -gt 0 ]]; do
    [[ "$1" != --*=* ]] || set -- "${1%%=*}" "${1#*=}" "${@:2}"
    case "$1" in
      -o | --output | --from)
        [[ -n "${2:-}" ]] || refuse_clients "$1 needs a path."
        if [[ "$1" == --from ]]; then description=$(from_caller "$2"); else target=$(from_caller "$2"); fi
        shift
        ;;
      --json) json=true ;;
      -h | --help) clients_usage; return ;;
      *) refuse_clients "clients does not know \"$1\"." ;;
    esac
    shift
  done
  [[ -z "$description" || -f "$description" ]] || refuse_clients "$description is not a file."
  for language in python typescript; do
    [[ ! -e "$target/$language" || -d "$target/$language/.openapi-generator" ]] ||
      refuse_clients "$target/$language is not a generated client, so it is not replaced. Name another folder."
  done

  if [[ -z "$description" ]]; then
    build
    description="$app/openapi.json"
  fi
  generate_client python "$description" "$target/python" \
    --additional-properties packageName=bowerbird_client,projectName=bowerbird-client
  # Times stay ISO text, as this generator would call a list of them dates without converting it.
  generate_client typescript-fetch "$description" "$target/typescript" \
    --additional-properties npmName=bowerbird-client,supportsES6=true --type-mappings DateTime=string,date=string

  if [[ -n "$json" ]]; then
    target=$(printf %s "$target" | sed 's/["\\]/\\&/g')
    printf '{"python": "%s/python", "typescript": "%s/typescript"}\n' "$target" "$target"
  else
    printf '%s\n' "$target/python" "$target/typescript"
  fi
}

# generate_client GENERATOR DESCRIPTION FOLDER OPTION...: the old client stays if the new one cannot be made.
generate_client() (
  jar="$cache/openapi-generator/openapi-generator-cli-$generator_version.jar"
  [[ -f "$jar" ]] || maven --quiet org.apache.maven.plugins:maven-dependency-plugin:3.7.0:copy \
    "-Dartifact=org.openapitools:openapi-generator-cli:$generator_version" "-DoutputDirectory=${jar%/*}" >&2
  staging=$(mktemp -d)
  trap 'rm -rf "$staging"' EXIT
  say "generating $3"
  if ! "$JAVA_HOME/bin/java" -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -jar "$jar" generate --generator-name "$1" \
    --input-spec "$2" --output "$staging/client" "${@:4}" \
    --global-property apiTests=false,modelTests=false >"$staging/log" 2>&1; then
    grep -v -e ' INFO ' -e $'^\tat ' "$staging/log" | tail -n 20 >&2
    say "no client could be generated from $2. Is it a studio's /q/openapi?"
    exit 1
  fi
  mkdir -p "$(dirname "$3")"
  rm -rf "$3"
  mv "$staging/client" "$3"
)
