#!/bin/sh
# `make up`: starts the district that .env describes, and then fetches its site as a browser would.
set -eu

UNTRUSTED_CERTIFICATE=60 # curl's exit status.
# A new certificate can take a minute to be issued.
TRIES=45

fail() {
  echo "$*" >&2
  exit 1
}

setting() {
  sed -n "s/^$1=[\"']*\([A-Za-z0-9.-]*\).*/\1/p" .env | tail -n 1
}

fetch_site() {
  page=$(curl --fail --silent --show-error --max-time 5 "$@" "$url" 2>&1)
}

# No authority issues certificates for these.
caddy_signs_its_own() {
  [ "$(setting TLS)" != own ] && echo "$domain" | grep -Eq '^[0-9.]+$|(^|\.)(localhost|local|internal|home\.arpa)$'
}

command -v curl >/dev/null || fail "make up needs curl, to check that the site answers."

# Compose would drop any other without a word, and a misspelt setting would keep its default.
for name in $(sed -En 's/^ *(export +)?(KITTYCORNER_[A-Za-z0-9_]*) *[=:].*/\2/p' .env); do
  grep -qw "$name" docker-compose*.yml || fail "$name in .env isn't a setting that docker-compose.yml lists. Mend or delete it."
done

# Compose prefers the shell's variables to the file's, even empty ones.
unset DOMAIN
docker compose up --build --detach --wait

domain=$(setting DOMAIN)
url="https://$domain/"
try=1
note=
until fetch_site; do
  if [ $? = $UNTRUSTED_CERTIFICATE ]; then
    caddy_signs_its_own || fail "The containers are running, but this machine doesn't trust the certificate of $url
$page"
    fetch_site --insecure && note="Caddy signed its own certificate, so browsers will warn about it." && break
  fi
  [ $((try += 1)) -le $TRIES ] || fail "The containers are running, but this machine can't open $url
$page
Check that $domain leads here, and that ports 80 and 443 are open. Then read: docker compose logs proxy"
  sleep 2
done

case $page in
  *Kittycorner*) echo "Kittycorner is ready at $url${note:+ $note}" ;;
  *) fail "The containers are running, but another site answers at $url. Check that $domain leads here." ;;
esac
