#!/usr/bin/env bash
# Installs the package into an empty folder, and uses it as a newcomer would.
# It packs this checkout, unless it is given something else to install, such as git+file://$PWD.
# It also tries the oldest Node that `engines` names, or else those in NODE_VERSIONS, such as "22 latest".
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
node_modules/.bin/undercroft new boxes --template sokoban > /dev/null
node_modules/.bin/undercroft new rogue --template roguelike > /dev/null
cat > shiny.ts <<'END'
import { type PluginApi, Position } from 'undercroft';
export default (api: PluginApi): void => {
  if (api.components.Position === Position) api.addComponent('Shiny');
};
END

# The programs start with whichever node comes first on the PATH.
use_package() {
  local bin=node_modules/.bin
  expect 'ROOM 1' '1\nAda\nB\n' $bin/undercroft
  expect 'ROOM 1' '1\nAda\nB\n' $bin/a2 $configs/dungeon_config.txt $configs/story_config.txt
  expect 'usage' '' $bin/dkong --help
  expect '"playing"' 'wait\n' $bin/undercroft play mania --json
  expect '"playing"' 'd\n' $bin/undercroft play kong --json
  expect '"games": 4' '' $bin/undercroft simulate --games 4 --workers 2 --mod $configs/mods/thorns.js --json
  expect 'Shiny' '' $bin/undercroft explain Shiny --mod shiny.ts
  expect 'You win!' 'move right\nmove right\n' $bin/undercroft play ./boxes
  expect 'boxes.html' '' $bin/undercroft export ./boxes --out boxes.html
  expect 'pass 1' '' $bin/undercroft test ./boxes
  echo "It runs on Node $(node --version)."
}
use_package

for version in ${NODE_VERSIONS-20.19.0}; do
  build=node-$(node -p 'process.platform + "-" + process.arch')
  if npm install --silent --no-audit --no-fund --prefix "node-$version" "$build@$version"; then
    PATH=$scratch/node-$version/node_modules/$build/bin:$PATH use_package
  else
    echo "Node $version cannot be installed here, so it is not tried."
  fi
done

cp "$root"/test/package/{consumer,events}.ts .
"$root/node_modules/.bin/tsc" --declaration --emitDeclarationOnly --strict --target es2023 --module nodenext --types '' consumer.ts events.ts
for game in boxes rogue; do
  "$root/node_modules/.bin/tsc" -p $game --noEmit false --declaration --emitDeclarationOnly --outDir types
done
echo "The package works when installed from ${1:-its tarball}."
