import "./profile.css";
import { t } from "../locales/text";

export function inGroups(code: string): string[] {
  return code.match(/\d{3}/g) ?? [];
}

/** A screen reader gets the digits one by one, and not as five large numbers. */
export function RecoveryCode({ code }: { code: string }) {
  const spelt = inGroups(code).map((group) => [...group].join(" "));
  return (
    <span
      class="recovery-code"
      dir="ltr"
      translate={false}
      role="img"
      aria-label={t("profile.codeIs", { code: spelt.join(", ") })}
    >
      {inGroups(code).map((group, index) => (
        <span key={index}>{group} </span>
      ))}
    </span>
  );
}
