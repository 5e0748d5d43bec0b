export function OwnName({ name }: { name: string }) {
  return name ? <bdi class="own-name one-line">{name}</bdi> : null;
}
