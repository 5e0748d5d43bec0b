import "./activities.css";
import { FlatBoard } from "../../board/FlatBoard";
import { polygonsOf } from "../../board/geometry/geometry";
import type { Polygon } from "../../board/geometry/polygons";
import { PiecePicture } from "../../board/pieces/Piece";
import { t } from "../../locales/text";
import type { Activity, Work } from "../endpoints";
import { taskName } from "../words";
import { colourAt, colourOf, geometryOf, movesOf, shapeOf } from "./puzzle";

const MOST_SHOWN = 4;

/** A small picture of an activity, unsolved. */
export function ActivityPicture({ activity }: { activity: Activity }) {
  const geometry = geometryOf(activity);
  if (activity.kind === "fill") {
    return (
      <span class="activity-picture" aria-hidden="true">
        <FlatBoard geometry={geometry} moves={[]} label="" />
      </span>
    );
  }
  const { pieces } = geometry.variant;
  const shown = activity.kind === "find" ? pieces.slice(0, 1) : pieces.slice(-MOST_SHOWN);
  return (
    <span class="activity-picture" aria-hidden="true">
      {shown.map((piece) => (
        <PiecePicture key={piece.name} polygons={shapeOf(geometry, piece)} colour={colourOf(geometry, piece)} />
      ))}
      {activity.kind === "find" && <strong>?</strong>}
    </span>
  );
}

/** What somebody handed in. */
export function WorkPicture({ activity, work }: { activity: Activity; work: Work }) {
  const geometry = geometryOf(activity);
  const row = (shapes: Polygon[][]) =>
    shapes.map((polygons, index) => (
      <PiecePicture key={index} polygons={polygons} colour={colourAt(index)} scale={12} />
    ));
  if (activity.kind === "find") {
    return (
      <div class="row">
        {row(work.shapes.filter((cells) => cells.length > 0).map((cells) => polygonsOf(geometry.named(cells))))}
      </div>
    );
  }
  if (activity.sorted_by) {
    const { pieces } = geometry.variant;
    return (
      <>
        {activity.groups.map((group) => (
          <div key={group} class="row">
            <strong>{t(`sort.group.${activity.sorted_by ?? "mirror_lines"}`, { group })}</strong>
            {row(pieces.filter(({ name }) => work.groups[name] === group).map((piece) => shapeOf(geometry, piece)))}
          </div>
        ))}
      </>
    );
  }
  return (
    <div class="activity-picture">
      <FlatBoard geometry={geometry} moves={movesOf(geometry, work.shapes)} label={taskName(activity.id)} />
    </div>
  );
}
