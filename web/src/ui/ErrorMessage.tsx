import type { Failure } from "../api/failure";
import { unlessOver } from "../api/outage";
import { explain } from "../locales/text";

/** Why something didn't work, if it didn't. An outage's message goes when the outage does. */
export function ErrorMessage({ failure }: { failure: Failure | undefined }) {
  return failure && unlessOver(failure) ? (
    <p class="note trouble" role="alert">
      {explain(failure)}
    </p>
  ) : null;
}
