# Sourced by the other scripts: makes .venv if it is missing, or older than pyproject.toml or constraints.txt.
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
venv="$root/.venv"

find_python() {
  for candidate in "${PYTHON:-python3}" python3.14 python3.13 python3.12 python3.11 python; do
    if "$candidate" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
      echo "$candidate"
      return
    fi
  done
  echo "staff needs Python 3.11 or later. Install it, or name it in PYTHON." >&2
  return 1
}

# prepare_venv [EXTRA]. Once it has installed, it needs no network.
prepare_venv() {
  local stamp="$venv/installed-${1:-main}" wanted=("$root/pyproject.toml" "$root/constraints.txt") python
  cat "${wanted[@]}" | cmp -s - "$stamp" && return
  echo "Setting up $venv ..." >&2
  if [ ! -x "$venv/bin/pip" ]; then
    python=$(find_python)
    "$python" -m venv "$venv"
  fi
  "$venv/bin/python" -m pip install --quiet --disable-pip-version-check \
    --constraint "$root/constraints.txt" --editable "$root${1:+[$1]}" >&2
  # An editable install is not compiled, and stays slow to start where Python may not write bytecode.
  "$venv/bin/python" -m compileall -q "$root/staff" "$root/server" >&2
  cat "${wanted[@]}" >"$stamp"
  cat "${wanted[@]}" >"$venv/installed-main"
}
