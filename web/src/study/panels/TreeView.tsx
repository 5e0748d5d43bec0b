import "./tree.css";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Geometry } from "../../board/geometry/geometry";
import { t } from "../../locales/text";
import { useSize } from "../../ui/useSize";
import { commentOf, markOf } from "../game/notes";
import type { Study } from "../game/study";
import { setsUp, siblingsOf } from "../game/tree";
import { nodeInWords } from "../words";
import { layOut, type NodePosition } from "./treeLayout";

/** Pixels from one node to the next. */
const PITCH = 42;

/** Every variation. Only the nodes in view are drawn, so a whole opening book scrolls as lightly as one game. */
export function TreeView({ study, geometry }: { study: Study; geometry: Geometry }) {
  const tree = study.tree.value;
  const spots = useMemo(() => layOut(tree), [tree]);
  const [frame, size] = useSize<HTMLDivElement>();
  const [scroll, setScroll] = useState({ along: 0, down: 0 });
  const current = spots.get(study.node.value.id);
  const line = new Set(study.line.value.map(({ id }) => id));
  const all = [...spots.values()];

  useLayoutEffect(() => {
    if (frame.current && current) {
      bringIntoView(frame.current, current);
    }
  }, [current?.column, current?.row, size.width]);

  // A node's branch comes down from its parent's row, and may cross the view when the node itself is below it.
  const inView = ({ node, column, row, parentRow, branchRow }: NodePosition) =>
    overlaps(column - 1, column, scroll.along, size.width) &&
    overlaps(line.has(node.id) ? parentRow : branchRow, row, scroll.down, size.height);
  const extent = (axis: "column" | "row") => PITCH * (1 + all.reduce((most, spot) => Math.max(most, spot[axis]), 0));

  return (
    <div
      class="study-tree"
      ref={frame}
      role="tree"
      tabIndex={0}
      aria-label={t("study.tree")}
      aria-activedescendant={`node-${current?.node.id}`}
      onScroll={({ currentTarget: { scrollLeft, scrollTop } }) =>
        setScroll({ along: Math.abs(scrollLeft), down: scrollTop })
      }
    >
      <div
        role="none"
        style={{ "--pitch": `${PITCH}px`, inlineSize: `${extent("column")}px`, blockSize: `${extent("row")}px` }}
      >
        {all
          .filter((spot) => spot === current || inView(spot))
          .map((spot) => (
            <TreeNode
              key={spot.node.id}
              spot={spot}
              study={study}
              geometry={geometry}
              onLine={line.has(spot.node.id)}
            />
          ))}
      </div>
    </div>
  );
}

function TreeNode({
  spot,
  study,
  geometry,
  onLine,
}: {
  spot: NodePosition;
  study: Study;
  geometry: Geometry;
  onLine: boolean;
}) {
  const { node, column, row, parentRow, branchRow, moves } = spot;
  const { move } = node.step;
  const siblings = siblingsOf(study.tree.value, node);
  const mark = markOf(node);
  const commented = commentOf(node) !== "";
  const words = [nodeInWords(node, moves, geometry), move?.cells.join(" "), commented && t("study.node.commented")];
  return (
    <div
      role="none"
      class="tree-spot"
      data-on-line={onLine}
      style={{ "--column": column, "--row": row, "--drop": row - (onLine ? parentRow : branchRow) }}
    >
      {node.parent !== null && <span class="tree-branch" />}
      {/* biome-ignore lint/a11y/useFocusableInteractive lint/a11y/useKeyWithClickEvents: the tree has the focus and the keys */}
      <span
        id={`node-${node.id}`}
        class="tree-node"
        role="treeitem"
        data-colour={geometry.colourName(move?.colour ?? 0)}
        aria-label={words.filter(Boolean).join(". ")}
        aria-level={column + 1}
        aria-posinset={siblings.indexOf(node.id) + 1}
        aria-setsize={siblings.length}
        aria-selected={node === study.node.value}
        onClick={() => study.goTo(node.id)}
      >
        {move ? moves : setsUp(node.step) ? "±" : "•"}
        {mark && (
          <span class="tree-mark" dir="ltr" data-property={mark.property}>
            {mark.sign}
          </span>
        )}
        {commented && <span class="tree-comment" />}
      </span>
    </div>
  );
}

function overlaps(first: number, last: number, start: number, length: number): boolean {
  return (last + 2) * PITCH > start && (first - 1) * PITCH < start + length;
}

/** Not scrollIntoView, which on a phone would scroll the board away as well. */
function bringIntoView(frame: HTMLElement, { column, row }: NodePosition): void {
  const nearest = (now: number, index: number, length: number) =>
    Math.max(0, Math.min(Math.max(now, (index + 2) * PITCH - length), (index - 1) * PITCH));
  const along = nearest(Math.abs(frame.scrollLeft), column, frame.clientWidth);
  frame.scrollTo(document.dir === "rtl" ? -along : along, nearest(frame.scrollTop, row, frame.clientHeight));
}
