import { PupilCat } from "../../ui/PupilCat";
import type { PupilView } from "./endpoints";
import { nameOf } from "./useClass";

export function PupilName({ pupil }: { pupil: PupilView }) {
  return (
    <span class="pupil-name">
      <PupilCat cat={pupil.cat} />
      <bdi translate={false}>{nameOf(pupil)}</bdi>
    </span>
  );
}
