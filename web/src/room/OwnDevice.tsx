import "./ownDevice.css";
import { t } from "../locales/text";

export function OwnDevice({ checked, onChange }: { checked: boolean; onChange(checked: boolean): void }) {
  return (
    <label class="own-device">
      <input type="checkbox" checked={checked} onChange={(event) => onChange(event.currentTarget.checked)} />
      <span>
        <strong>{t("card.ownDevice")}</strong> <small>{t(checked ? "card.staysIn" : "card.signsOut")}</small>
      </span>
    </label>
  );
}
