import { useGeometry } from "../../board/useGeometry";
import { Gallery } from "./Gallery";
import { Rules } from "./Rules";

export function HowToPlay() {
  const classic = useGeometry("classic");
  return classic ? (
    <>
      <Rules geometry={classic} />
      <Gallery geometry={classic} />
    </>
  ) : null;
}
