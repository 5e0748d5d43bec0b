import { t } from "../locales/text";
import { Page } from "../ui/page/Page";
import { Practice } from "./Practice";

export function PracticeScreen() {
  return (
    <Page>
      <Practice heading={<h1 class="practice-title">{t("practice.title")}</h1>} ownsTitle />
    </Page>
  );
}
