#!/bin/sh
# Writes a settings file with fresh secrets, or changes only the domain of one that exists: write-env.sh FILE [DOMAIN]
set -eu
umask 077

file=$1
domain=${2:-}

secret() {
  od -An -N32 -tx1 /dev/urandom | tr -d ' \n'
}

case $domain in
  *[!A-Za-z0-9.-]*)
    echo "DOMAIN is a name or an IPv4 address alone, such as games.example.org, and not \"$domain\"." >&2
    exit 1
    ;;
esac

if ! [ -e "$file" ]; then
  cat > "$file" <<SETTINGS
# The name that children type.
DOMAIN=${domain:-localhost}
# acme: Caddy gets a certificate. own: it reads deploy/proxy/certificates/{certificate,key}.pem.
TLS=acme

# Letters and digits only: the passwords go into URLs.
KITTYCORNER_SECRET_KEY=$(secret)
NATS_PASSWORD=$(secret)
POSTGRES_PASSWORD=$(secret)
REDIS_PASSWORD=$(secret)
GRAFANA_PASSWORD=$(secret)
SETTINGS
  echo "Wrote fresh secrets to $file. Keep a copy with your backups."
elif [ -n "$domain" ]; then
  # The secrets stay: PostgreSQL's volume remembers the first password.
  awk -v line="DOMAIN=$domain" '/^DOMAIN=/ { $0 = line; found = 1 } 1; END { if (!found) print line }' "$file" > "$file.new"
  mv "$file.new" "$file"
fi
