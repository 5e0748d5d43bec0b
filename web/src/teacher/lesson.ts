import { signal } from "@preact/signals";
import { member, type Pass } from "../api/endpoints";
import { Failure } from "../api/failure";
import type { LiveRoom } from "../api/live/liveRoom";
import type { RoomTableView, RoomView, SettingsBody, TableView } from "../api/types";
import { t } from "../locales/text";
import { ask } from "../ui/dialogs/ConfirmDialog";
import { saveFile } from "../ui/saveFile";
import { rooms } from "./endpoints";

/** Which sheet, or dialog, is open over the page. */
export type OpenSheet =
  | { kind: "ruling"; id: string }
  | { kind: "certificates" }
  | { kind: "table" | "replay" | "review" | "child"; id: string }
  | { kind: "bell" | "seating" | "replays" | "wayToDesk" | "teach" | "explorer" };

type RoomCommand = (pass: Pass) => Promise<RoomView> | Promise<void>;

/** Sends the teacher's commands to a room. The page changes only once the server has accepted them. */
export class Lesson {
  readonly failure = signal<Failure | undefined>(undefined);
  /** Settings that are chosen but not yet stored. */
  readonly unsaved = signal<Partial<SettingsBody>>({});
  readonly sheet = signal<OpenSheet | undefined>(undefined);
  /** The players whom the page says that Start will leave out. */
  absent: readonly string[] = [];
  private saving = Promise.resolve();

  constructor(readonly live: LiveRoom) {}

  show(sheet: OpenSheet | undefined): void {
    this.failure.value = undefined;
    this.sheet.value = sheet;
  }

  /** The round's tables that have arrived so far. */
  tablesOf(room: RoomView): TableView[] {
    return room.tables.flatMap(({ id }) => this.live.tables.value[id] ?? []);
  }

  /** If a command's answer has no body, the room is read again, since a closed room sends no updates. */
  sendToRoom(send: RoomCommand): Promise<void> {
    const { live } = this;
    return this.attempt(async () =>
      live.takeRoom((await this.sendDespiteBell(send)) ?? (await member.room(live.pass))),
    );
  }

  sendToTable(send: (pass: Pass) => Promise<TableView>): Promise<void> {
    return this.attempt(async () => this.live.takeTable(await send(this.live.pass)));
  }

  /** Commands queue up, so that the last one chosen is the last one stored. */
  sendInTurn(send: RoomCommand): Promise<void> {
    this.saving = this.saving.then(() => this.sendToRoom(send));
    return this.saving;
  }

  changeSettings(change: Partial<SettingsBody>): void {
    const unsaved = { ...this.unsaved.value, ...change };
    this.unsaved.value = unsaved;
    this.sendInTurn((pass) => rooms.changeSettings(pass, change)).then(() => {
      if (this.unsaved.value === unsaved) {
        this.unsaved.value = {};
      }
    });
  }

  settingsOf(room: RoomView): RoomView["settings"] {
    return { ...room.settings, ...this.unsaved.value };
  }

  async startRound(round: number): Promise<void> {
    await this.saving;
    await this.sendToRoom(async (pass) => {
      // One of them may have come back since the page last looked.
      const offline = this.absent.length > 0 ? (await rooms.register(pass)).offline : [];
      return rooms.startRound(
        pass,
        round,
        offline.filter((player) => this.absent.includes(player)),
      );
    });
  }

  saveResults(): Promise<void> {
    const { pass } = this.live;
    return this.attempt(async () => saveFile(`kittycorner-${pass.code}.csv`, await rooms.results(pass)));
  }

  saveGame({ id }: RoomTableView): Promise<void> {
    return this.attempt(async () => saveFile(`kittycorner-${id}.blksgf`, await member.gameFile(this.live.pass, id)));
  }

  /** Sends a command. If the bell leaves no time to play, asks the teacher whether to clear it and send again. */
  private async sendDespiteBell(send: RoomCommand): Promise<Awaited<ReturnType<RoomCommand>>> {
    const { pass, room } = this.live;
    try {
      return await send(pass);
    } catch (error) {
      const bell = room.value?.bell;
      if (Failure.from(error).code !== "no_time_before_bell" || !bell) {
        throw error;
      }
      const detail = t("pace.bell.noTime", { at: Date.parse(bell) });
      if (await ask({ title: t("pace.bell.question"), detail, yes: t("pace.bell.playOn") })) {
        await rooms.chooseBell(pass, null);
        return await send(pass);
      }
    }
  }

  async attempt(work: () => Promise<void>): Promise<void> {
    this.failure.value = undefined;
    try {
      await work();
    } catch (error) {
      this.failure.value = Failure.from(error);
    }
  }
}
