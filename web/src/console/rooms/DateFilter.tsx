import { type ConsoleLocation, linkTo } from "../location";

/** Days are those of the operator's own time zone, like every time that the console shows. */
export function startOfDay(day: string | undefined, daysLater = 0): string | undefined {
  const start = new Date(`${day}T00:00`);
  start.setDate(start.getDate() + daysLater);
  return Number.isNaN(start.getTime()) ? undefined : start.toISOString();
}

export function DateFilter({ filter }: { filter: ConsoleLocation }) {
  function submit(event: SubmitEvent & { currentTarget: HTMLFormElement }) {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    const [from, to] = ["from", "to"].map((field) => String(form.get(field)) || undefined);
    location.hash = linkTo(from && to && to < from ? { ...filter, from: to, to: from } : { ...filter, from, to });
  }
  return (
    <form class="row" aria-label="Dates" onSubmit={submit}>
      <label class="row">
        Opened from <input type="date" name="from" max="9998-12-31" defaultValue={filter.from} />
      </label>
      <label class="row">
        to <input type="date" name="to" max="9998-12-31" defaultValue={filter.to} />
      </label>
      <button type="submit" class="button small">
        Filter
      </button>
      {(filter.from || filter.to) && <a href={linkTo({ school: filter.school })}>Any date</a>}
    </form>
  );
}
