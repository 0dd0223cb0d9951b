#!/usr/bin/env bash
# Make sure that the studio's tests have a browser: the system's Chromium, or else Playwright's own.
# Usage: tools/install_chromium.sh PLAYWRIGHT
set -euo pipefail
command -v chromium >/dev/null && exit
# A bare container also lacks the libraries that Playwright's build needs, and Debian's package brings them.
if [[ $(id -u) == 0 && -f /etc/debian_version ]]; then
    apt-get update -qq && apt-get install -qq -y --no-install-recommends chromium && chromium --version && exit
    exec "$1" install --with-deps chromium
fi
exec "$1" install chromium
