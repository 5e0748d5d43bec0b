import { typeByPosition } from "../ui/codeKeys";
import { useAction } from "../ui/useAction";
import { api } from "./endpoints";
import { linkTo } from "./location";
import { FailureNotice } from "./parts";

export function Search() {
  const searching = useAction();
  function submit(event: SubmitEvent & { currentTarget: HTMLFormElement }) {
    event.preventDefault();
    const form = event.currentTarget;
    searching.run(async () => {
      const { code, table } = await api.search(String(new FormData(form).get("text")));
      form.reset();
      location.hash = linkTo(table ? { table } : { room: code });
    });
  }
  return (
    <>
      <form class="row" aria-label="Search" onSubmit={submit}>
        <label for="search">Room code or table id</label>
        <input
          id="search"
          name="text"
          type="search"
          maxLength={100}
          autocomplete="off"
          spellcheck={false}
          onKeyDown={typeByPosition}
          required
        />
        <button type="submit" class="button small">
          Find
        </button>
      </form>
      <FailureNotice failure={searching.failure} />
    </>
  );
}
