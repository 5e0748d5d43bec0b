import type { Schemas } from "../api/types";
import { useAction } from "../ui/useAction";
import { api } from "./endpoints";
import { FailureNotice, Heading } from "./parts";
import { entryChanges } from "./useAnswer";

export function Entry({ ways }: { ways: Schemas["ConsoleEntry"] }) {
  if (!ways.by_sign_in && !ways.by_token) {
    return (
      <section class="panel entry stack">
        <Heading>The console is closed</Heading>
        <p>
          To open it, set <code>KITTYCORNER_OPERATOR_TOKEN</code>, or turn sign-in on and list its operators in{" "}
          <code>KITTYCORNER_OPERATORS</code>. Then restart the gateway.
        </p>
      </section>
    );
  }
  const signIn = `/auth/sign-in?${new URLSearchParams({ next: `/console${location.hash}`, another: "1" })}`;
  return (
    <section class="panel entry stack">
      <Heading>Sign in</Heading>
      <p>The console is for operators. A teacher's account doesn't open it.</p>
      {ways.by_sign_in && (
        <a class="button primary" href={signIn}>
          Sign in with an operator's account
        </a>
      )}
      {ways.by_token && <TokenForm />}
    </section>
  );
}

function TokenForm() {
  const entering = useAction();
  function submit(event: SubmitEvent & { currentTarget: HTMLFormElement }) {
    event.preventDefault();
    const token = String(new FormData(event.currentTarget).get("token"));
    entering.run(async () => {
      await api.enter(token);
      entryChanges.value++;
    });
  }
  // POST keeps the token out of the address, should the browser ever submit the form itself.
  return (
    <form class="stack" method="post" onSubmit={submit}>
      <label for="token">Operator token</label>
      <input id="token" name="token" type="password" autocomplete="current-password" required />
      <FailureNotice failure={entering.failure} />
      <button type="submit" class="button" aria-disabled={entering.busy}>
        {entering.busy ? "Checking…" : "Open the console"}
      </button>
    </form>
  );
}
