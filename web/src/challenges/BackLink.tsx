import "./try.css";
import { Link } from "wouter-preact";
import { LineIcon } from "../ui/Icon";

export function BackLink({ to, children }: { to: string; children: string }) {
  return (
    <Link to={to} class="button goal-back">
      <LineIcon path="M20 12H4M11 5l-7 7 7 7" />
      <span>{children}</span>
    </Link>
  );
}
