# Sourced by the other scripts: makes .venv if it is missing or out of date. staff.cmd does the same on Windows.
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
venv="$root/.venv"

find_python() {
  for candidate in "${PYTHON:-python3}" python3.14 python3.13 python3.12 python3.11 python; do
    if "$candidate" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
      echo "$candidate"
      return
    fi
  done
  cat "$root/scripts/no-python.txt" >&2
  return 1
}

# uv comes first, since a new Mac answers `python3` by offering to install its developer tools.
make_venv() {
  local uv python only_its_own=
  # Or uv would run that same `python3`, to learn its version.
  [ "$(uname)" != Darwin ] || only_its_own=--managed-python
  # Where uv's installer puts it. A window that was already open does not have that on its path.
  if [ -z "${PYTHON:-}" ] && uv=$(PATH="$PATH:${HOME:-}/.local/bin" command -v uv); then
    "$uv" venv --clear --seed --no-project $only_its_own --python ">=3.11,<3.15" "$venv" >&2 && return
  fi
  python=$(find_python)
  "$python" -m venv --clear "$venv"
}

# prepare_venv [EXTRA]. Once it has installed, it needs no network.
prepare_venv() {
  "$venv/bin/python" "$root/scripts/install.py" --check "$@" 2>/dev/null && return
  # One that was copied from another laptop has no Python behind it.
  "$venv/bin/python" -c 'import pip' 2>/dev/null || make_venv
  "$venv/bin/python" "$root/scripts/install.py" "$@"
}
