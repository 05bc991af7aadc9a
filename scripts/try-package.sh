#!/usr/bin/env bash
# Installs the package into an empty folder, and uses it as a newcomer would.
# It packs this checkout, unless it is given something else to install, such as git+file://$PWD.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export XDG_DATA_HOME=$scratch/data

source=${1:-$scratch/$(cd "$root" && npm pack --silent --pack-destination "$scratch" | tail -n 1)}
cd "$scratch"
echo '{ "type": "module" }' > package.json
npm install --silent --no-audit --no-fund "$source"

# Runs a command on the given input, and fails unless it succeeds and prints the given text.
expect() {
  local text=$1 input=$2 output
  shift 2
  output=$(printf "$input" | "$@")
  [[ $output == *"$text"* ]] || { echo "expected \"$text\" from: $*" >&2; exit 1; }
}

configs=node_modules/undercroft/configs
expect 'ROOM 1' '1\nAda\nB\n' npx --no undercroft
expect 'ROOM 1' '1\nAda\nB\n' npx --no a2 $configs/dungeon_config.txt $configs/story_config.txt
expect '"playing"' 'wait\n' npx --no -- undercroft play mania --json
expect '"playing"' 'd\n' npx --no -- undercroft play kong --json
expect '"games": 4' '' npx --no -- undercroft simulate --games 4 --workers 2 --mod $configs/mods/thorns.js --json
cp node_modules/undercroft/examples/sokoban.mjs .
expect 'Solved' 'waaadsdsaa\n' node sokoban.mjs

cp "$root/test/package/consumer.ts" .
"$root/node_modules/.bin/tsc" --noEmit --strict --target es2023 --module nodenext --types '' consumer.ts
echo "The package works when installed from ${1:-its tarball}."
