import { signal } from "@preact/signals";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Pass } from "../../api/endpoints";
import type { Failure } from "../../api/failure";
import type { SettingsBody } from "../../api/types";
import { currentLanguage, t } from "../../locales/text";
import { ownRooms } from "../../storage/rooms";
import { goTo } from "../../ui/page/navigation";
import { usePolled } from "../usePolled";
import { type ClassView, classes, type PupilView } from "./endpoints";

const FINAL = ["not_its_teacher", "class_ended", "signed_out"];

/** The rooms of the classes that have been read. Their classes' pages list them, so the list of rooms doesn't. */
export const classLessons = signal<ReadonlySet<string>>(new Set());

/** The props of every part of a class's pages. */
export interface ClassProps {
  pass: Pass;
  view: ClassView;
  /** Waits for a change, and then reads the class again at once. */
  after<Answer>(change: Promise<Answer>): Promise<Answer>;
}

/** Follows a class, which a co-teacher may be changing too. */
export function useClass(pass: Pass): { props?: ClassProps; refusal?: Failure } {
  const [changes, setChanges] = useState(0);
  const { answer: view, refusal } = usePolled(`${pass.token} ${changes}`, () => classes.read(pass));
  const after = <Answer>(change: Promise<Answer>) => change.finally(() => setChanges((count) => count + 1));

  useLayoutEffect(() => {
    // An unknown token is kept, since restoring the server's data or its key makes it work again.
    if (FINAL.includes(refusal?.code ?? "") && ownRooms.find(pass.code)?.token === pass.token) {
      ownRooms.forget([pass.code]);
    }
  }, [refusal, pass.code, pass.token]);

  useLayoutEffect(() => void (view && noteLessons(view)), [view?.lessons.length, view?.under_way?.code]);

  return { props: view && { pass, view, after }, refusal };
}

/** The classes of the teacher's account, and those that this browser remembers. */
export function allClasses(listed: readonly Pass[]): Pass[] {
  const remembered = ownRooms.classes().filter(({ code }) => !listed.some((pass) => pass.code === code));
  return [...listed, ...remembered.sort((one, other) => one.openedAt - other.openedAt)];
}

export async function startLesson(pass: Pass, settings?: Partial<SettingsBody>): Promise<void> {
  showLesson(await classes.openLesson(pass, settings));
}

export async function goToLesson(pass: Pass, room: string): Promise<void> {
  showLesson(await classes.enterLesson(pass, room));
}

/** With its lessons, whose pages name the pupils too. */
export function forgetClass({ pass, view }: ClassProps): void {
  ownRooms.forget([pass.code, ...view.lessons.map(({ code }) => code).filter(ownRooms.find)]);
}

/** A restore without names leaves only their cats. */
export function nameOf({ name, cat }: Pick<PupilView, "name" | "cat">): string {
  return name || t("class.nameless", { number: cat + 1 });
}

export function byName<Named extends { name: string }>(pupils: readonly Named[]): Named[] {
  const { compare } = new Intl.Collator(currentLanguage(), { numeric: true });
  return [...pupils].sort((one, other) => compare(one.name, other.name));
}

function noteLessons({ lessons, under_way }: ClassView): void {
  classLessons.value = new Set([...classLessons.value, ...lessons.map(({ code }) => code)]);
  // Or a term of them would take the cookies that keep the teacher's other rooms.
  for (const { code } of lessons.filter(({ code }) => code !== under_way?.code)) {
    ownRooms.setClosed(code, true);
  }
}

function showLesson(room: Pass): void {
  ownRooms.add(room);
  goTo(`/teach/${room.code}`);
}
