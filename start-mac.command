#!/usr/bin/env bash
# For a double click: opens the console on a game in the folder "games", beside this file.
here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
# By its full name, so that the console says where the game is.
mkdir -p "$here/games" && cd "$here/games" && "$here/scripts/staff" --game "$here/games/game.staff" run "$@"
code=$?
# Terminal can be set to close the window on its last words.
echo "Press Enter to close. / Enter キーで閉じます。"
read -r
exit "$code"
