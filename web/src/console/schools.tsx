/** Naming and sorting schools. An empty name stands for the rooms that have none. */

export function schoolName(name: string | null): string {
  return name || "No school";
}

export function School({ name }: { name: string | null }) {
  return <bdi>{schoolName(name)}</bdi>;
}

export function bySchoolName(one: string | null, other: string | null): number {
  return one && other ? one.localeCompare(other, "en", { numeric: true }) : Number(!one) - Number(!other);
}
