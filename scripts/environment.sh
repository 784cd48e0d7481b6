# shellcheck shell=bash
# Keeps .venv up to date. The other scripts source this from the project's root.

fail() {
  echo "$*" >&2
  exit 1
}

find_python() {
  local python candidates=(python3 python3.{11..19} python)
  [[ -z ${PYTHON:-} ]] || candidates=("$PYTHON")
  for python in "${candidates[@]}"; do
    if "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
      echo "$python"
      return
    fi
  done
  fail "Torchtable needs Python 3.11 or newer. Install it, or set PYTHON to its path."
}

# Sets UV to a uv that works, after making .venv if need be.
ensure_uv() {
  local python
  UV=$(command -v .venv/bin/uv || command -v uv || true)
  if [[ ! -x .venv/bin/python ]]; then
    python=$(find_python)
    # Without pip, because Debian's Python cannot make an environment with it unless python3-venv is installed.
    "$python" -m venv --clear --without-pip .venv
    UV=$(command -v uv || true)
  fi
  if [[ -z $UV ]]; then
    echo "Installing uv into .venv" >&2
    python=$(find_python)
    "$python" -m pip --python .venv/bin/python install --quiet uv 2>/dev/null ||
      { .venv/bin/python -m ensurepip >/dev/null && .venv/bin/python -m pip install --quiet uv; } ||
      fail "Could not install uv. That needs the network and pip (Debian and Ubuntu: apt-get install python3-venv)."
    UV=.venv/bin/uv
  fi
}

# `install_requirements run|dev` installs that list and the project, unless nothing has changed since it last did.
install_requirements() {
  local list=requirements/$1.txt stamp=.venv/installed-$1 wanted
  wanted="$PWD $(cat "$list" pyproject.toml | cksum)"
  if [[ -x .venv/bin/python && -f $stamp && $(<"$stamp") == "$wanted" ]]; then
    return
  fi
  ensure_uv
  echo "Installing $list into .venv" >&2
  rm -f .venv/installed-*
  "$UV" pip install --quiet --python .venv --compile-bytecode --require-hashes --requirement "$list"
  "$UV" pip install --quiet --python .venv --no-deps --no-build-isolation --editable .
  # The list for development includes the one for running.
  echo "$PWD $(cat requirements/run.txt pyproject.toml | cksum)" >.venv/installed-run
  echo "$wanted" >"$stamp"
}
