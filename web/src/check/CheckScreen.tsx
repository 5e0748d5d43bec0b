import "./check.css";
import { socketAddress } from "../api/live/socket";
import { t } from "../locales/text";
import { Icon } from "../ui/Icon";
import { Page } from "../ui/page/Page";
import { useTitle } from "../ui/page/useTitle";
import type { Finding } from "./probes";
import { CHECKS, type Check, useFindings } from "./useFindings";

const ICONS = { passed: "check", limited: "flag", failed: "cross", untested: "skip" } as const;

/** Tells a school's IT staff what their network blocks, and what to allow. */
export function CheckScreen() {
  useTitle(t("check.title"));
  const { findings, verdict, runAgain } = useFindings();
  return (
    <Page>
      <div class="connection-test stack">
        <h1>{t("check.title")}</h1>
        <p>{t("check.intro")}</p>
        <div class="verdict row" data-outcome={verdict}>
          <p role="status">{t("check.verdict", { outcome: verdict })}</p>
          <button type="button" class="button" aria-disabled={verdict === "running"} onClick={runAgain}>
            {t("check.again")}
          </button>
        </div>
        <ul class="findings card">
          {CHECKS.map((check) => (
            <FindingRow key={check} check={check} finding={findings[check]} />
          ))}
        </ul>
        <section class="card stack">
          <h2>{t("check.allow")}</h2>
          <p>{t("check.allow.detail")}</p>
          <ul class="allowed" dir="ltr" translate={false}>
            <li>
              <code>{location.origin}/*</code>
            </li>
            <li>
              <code>{socketAddress()}</code>
            </li>
          </ul>
        </section>
      </div>
    </Page>
  );
}

function FindingRow({ check, finding }: { check: Check; finding: Finding | undefined }) {
  const outcome = finding?.outcome ?? "running";
  return (
    <li class="row" data-check={check} data-outcome={outcome}>
      <strong>{t(`check.${check}`)}</strong>
      {finding?.evidence && (
        <bdi class="quiet" dir="ltr" lang="en">
          {finding.evidence}
        </bdi>
      )}
      <span class="outcome">
        {finding && <Icon name={ICONS[finding.outcome]} />}
        {t("check.outcome", { outcome })}
      </span>
      {(outcome === "failed" || outcome === "limited") && <p>{t(`check.${check}.advice`)}</p>}
    </li>
  );
}
