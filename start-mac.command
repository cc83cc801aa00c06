#!/usr/bin/env bash
# For a double click: opens the organiser's page on the folder "games", beside this file.
here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
mkdir -p "$here/games" && cd "$here/games" && "$here/scripts/staff" open "$here/games" "$@"
code=$?
# Terminal can be set to close the window on its last words.
echo "Press Enter to close. / Enter キーで閉じます。"
read -r
exit "$code"
