#!/usr/bin/env bash
# Installs the package outside the checkout, from `npm pack` and from git, and plays the games on each.
set -euo pipefail
checkout=$(cd "$(dirname "$0")/.." && pwd)
work=$(mktemp -d)
server=
trap '[ -z "$server" ] || kill -- "-$server" || true; rm -rf "$work"' EXIT
# With job control, npx, the server and workerd get a process group that one kill reaches.
set -m

expect() {
  local wanted=$1 reply
  shift
  reply=$(curl -sS --fail-with-body "$@")
  [[ $reply == *"$wanted"* ]] || { echo "Expected \"$wanted\" from curl $*" >&2; exit 1; }
}

# Plays a game of one round to its end, and verifies it.
play() {
  local origin=$1 game=$2 move=$3 body=$4 ending=$5 created session token
  created=$(curl -sS "$origin/api/v1/sessions?format=text" -d "game=$game&totalRounds=1")
  session=$(sed -n 's/^session: //p' <<< "$created")
  token=$(sed -n 's/^token: //p' <<< "$created")
  expect "$ending" "$origin/api/v1/sessions/$session/$move?format=text" -d "$body" --oauth2-bearer "$token"
  npx --no -- dicecup verify "$origin/s/$session" > /dev/null
}

try() {
  cd "$(mktemp -d "$work/project.XXXX")"
  echo '{}' > package.json
  npm install --no-audit --no-fund --loglevel=error "$1"
  npx --no -- dicecup --port 0 > log &
  server=$!
  for _ in {1..150}; do grep -qs http log && break; sleep 0.2; done
  local origin script
  origin=$(grep -o 'http:.*' log)

  script=$(curl -sS "$origin/play/run-for-it" | grep -o '/assets/app-[^"]*js')
  expect 'Run For It' "$origin$script"
  expect takeSeat "$origin/api/v1/openapi.json"
  expect og:image "$origin/s/none"
  expect dice-game "$origin/embed.js"
  expect DiceGameElement "$origin/embed.d.ts"
  node -e 'for (const path of ["element", "public/embed.d.ts", "package.json"]) require.resolve(`dicecup/${path}`)'
  expect 'API reference' "$origin/docs"
  play "$origin" run-for-it roll round=1 'Final Score'
  play "$origin" dice-duel roll round=1 'Final scores'
  play "$origin" odd-or-even guess guess=odd 'Game over'

  kill -- "-$server"
  wait "$server" || true
  server=
  echo "Played all three games on the package from $2."
}

(cd "$checkout" && npm pack --loglevel=error --pack-destination "$work")
try "$work"/dicecup-*.tgz "npm pack"
try "git+file://$checkout" git
