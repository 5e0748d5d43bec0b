/** Lays pieces out in rows, as large as their box allows, so that any set fits any screen without scrolling. */

const SHRINK_BY = 0.97;
const SMALLEST_SCALE = 0.5;

export interface Size {
  width: number;
  height: number;
}

export interface Shelved<Item> extends Size {
  item: Item;
  left: number;
  top: number;
}

/** Each item gets a place in pixels, at least `least` each way. The places fill the box, to be easy to hit. */
export function shelve<Item extends Size>(
  items: readonly Item[],
  box: Size,
  least = 0,
): { scale: number; places: Shelved<Item>[] } {
  if (items.length === 0 || box.width <= 0 || box.height <= 0) {
    return { scale: 0, places: [] };
  }
  const rowsAt = (scale: number) => {
    const pixels = (length: number) => Math.max(least, length * scale);
    const sized = items.map((item) => ({ item, width: pixels(item.width), height: pixels(item.height) }));
    return rowsOf(sized, box.width);
  };
  let scale = box.width / Math.max(...items.map((item) => item.width));
  while (scale > SMALLEST_SCALE && sum(rowsAt(scale).map(heightOf)) > box.height) {
    scale *= SHRINK_BY;
  }
  const rows = rowsAt(scale);
  const spareHeight = (box.height - sum(rows.map(heightOf))) / rows.length;
  const places: Shelved<Item>[] = [];
  let top = 0;
  for (const row of rows) {
    const height = heightOf(row) + spareHeight;
    const spareWidth = (box.width - widthOf(row)) / row.length;
    let left = 0;
    for (const { item, width: needed } of row) {
      const width = needed + spareWidth;
      places.push({ item, left, top, width, height });
      left += width;
    }
    top += height;
  }
  return { scale, places };
}

function rowsOf<Item extends Size>(items: readonly Item[], width: number): Item[][] {
  const rows: Item[][] = [];
  for (const item of items) {
    const row = rows[rows.length - 1];
    if (row && widthOf(row) + item.width <= width) {
      row.push(item);
    } else {
      rows.push([item]);
    }
  }
  return rows;
}

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);
const widthOf = (row: readonly Size[]) => sum(row.map((item) => item.width));
const heightOf = (row: readonly Size[]) => Math.max(...row.map((item) => item.height));
