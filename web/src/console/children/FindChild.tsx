import { useState } from "preact/hooks";
import type { Schemas } from "../../api/types";
import { useAction } from "../../ui/useAction";
import { api } from "../endpoints";
import { linkTo } from "../location";
import { DataTable, FailureNotice, Heading, Pending, Time } from "../parts";
import { bySchoolName, schoolName } from "../schools";
import { useAnswer } from "../useAnswer";

type Found = Schemas["FoundChild"][];

export function FindChild() {
  const listed = useAnswer("", api.schools);
  const [found, setFound] = useState<Found>();
  return (
    <section class="panel stack">
      <Heading>A parent's request</Heading>
      <p>
        Find a child by their name on a class list, or as they typed it. Case, accents and punctuation don't matter.
      </p>
      {listed.answer ? (
        <SearchForm schools={listed.answer.schools.map(({ name }) => name).sort(bySchoolName)} onFound={setFound} />
      ) : (
        <Pending {...listed} />
      )}
      <p role="status">{found && summaryOf(found)}</p>
      {found && found.length > 0 && <Matches found={found} />}
    </section>
  );
}

function summaryOf({ length }: Found): string {
  if (length === 0) {
    return "No room of that school holds that name. Try a nickname, or add an initial. Older names are erased already.";
  }
  const count = length === 1 ? "1 match" : `${length} matches`;
  return `${count}. Different children share names, so check with the school, and tick only this child's lessons.`;
}

function SearchForm({ schools, onFound }: { schools: (string | null)[]; onFound(found?: Found): void }) {
  const searching = useAction();
  function submit(event: SubmitEvent & { currentTarget: HTMLFormElement }) {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    onFound(undefined);
    searching.run(async () => {
      onFound((await api.findChildren(String(form.get("school") ?? ""), String(form.get("child")))).children);
    });
  }
  // POST keeps the name out of the address, should the browser ever submit the form itself.
  return (
    <form class="row" method="post" onSubmit={submit} onInput={() => onFound(undefined)}>
      {schools.some(Boolean) && (
        <label class="row">
          School
          <select name="school">
            {schools.map((school) => (
              <option key={school} value={school ?? ""}>
                {schoolName(school)}
              </option>
            ))}
          </select>
        </label>
      )}
      <label class="row">
        Child's name
        <input name="child" type="search" dir="auto" maxLength={100} autocomplete="off" spellcheck={false} required />
      </label>
      <button type="submit" class="button small" aria-disabled={searching.busy}>
        Search
      </button>
      <FailureNotice failure={searching.failure} />
    </form>
  );
}

function Matches({ found }: { found: Found }) {
  const [ticked, setTicked] = useState<string[]>([]);
  function toggle(id: string) {
    setTicked(ticked.includes(id) ? ticked.filter((other) => other !== id) : [...ticked, id]);
  }
  return (
    <>
      <DataTable label="Matches" columns={["Name", "Room or class", "Opened", "Took part"]}>
        {found.map(({ id, name, code, class_name, opened_at, joined, rounds }) => (
          <tr key={id}>
            <th scope="row">
              <label class="row">
                <input type="checkbox" checked={ticked.includes(id)} onChange={() => toggle(id)} />
                <bdi translate={false}>{name}</bdi>
                <span class="visually-hidden">in {code}</span>
              </label>
            </th>
            <td>
              {class_name === null ? (
                // In another tab, so that looking at who else was in the class doesn't lose the search.
                <a href={linkTo({ room: code })} target="_blank" rel="noreferrer" translate={false}>
                  {code}
                </a>
              ) : (
                <bdi translate={false}>{class_name || code}</bdi>
              )}
            </td>
            <td>
              <Time at={opened_at} />
            </td>
            <td>{joined ? `${rounds} ${rounds === 1 ? "round" : "rounds"}` : "Only asked to come in"}</td>
          </tr>
        ))}
      </DataTable>
      {ticked.length > 0 && (
        <div class="row">
          <a class="button small primary" href={linkTo({ view: "parent", child: ticked.join(" ") })}>
            Show what is held
          </a>
        </div>
      )}
    </>
  );
}
