/** The board as it is on the screen, as a PNG. */

const SVG = "http://www.w3.org/2000/svg";
const LONGER_SIDE = 1600;
/** A share of the picture's width, with room for the board's frame. */
const MARGIN = 0.06;
const PAINTS = [
  "display",
  "fill",
  "fill-opacity",
  "fill-rule",
  "opacity",
  "paint-order",
  "stroke",
  "stroke-dasharray",
  "stroke-linecap",
  "stroke-linejoin",
  "stroke-opacity",
  "stroke-width",
];
const LETTERING = [
  "font-family",
  "font-size",
  "font-weight",
  "text-anchor",
  "rotate",
  "transform-box",
  "transform-origin",
];
/** These are for playing, and no part of the position. */
const LEFT_OUT = ".blinking, .preview, .ghost, .fault, [data-cursor], .room-left, .colour-badge, .icon";

export async function pictureOf(board: Element): Promise<Blob> {
  const layers = [...board.querySelectorAll("svg")].filter((layer) => !layer.matches(LEFT_OUT));
  const box = around(layers.flatMap((layer) => [...layer.children]));
  const scale = LONGER_SIDE / Math.max(box.width, box.height);
  const canvas = Object.assign(document.createElement("canvas"), {
    width: Math.round(box.width * scale),
    height: Math.round(box.height * scale),
  });
  const image = new Image();
  // The page's policy lets images come from data: addresses, and not from blobs.
  image.src = `data:image/svg+xml,${encodeURIComponent(
    `<svg xmlns="${SVG}" width="${canvas.width}" height="${canvas.height}" ` +
      `viewBox="${box.x} ${box.y} ${box.width} ${box.height}">` +
      `<rect x="${box.x}" y="${box.y}" width="100%" height="100%" fill="white"/>` +
      `${[...document.querySelectorAll("#sheen"), ...layers.map(standalone)].map(asText).join("")}</svg>`,
  )}`;
  await image.decode();
  canvas.getContext("2d")?.drawImage(image, 0, 0);
  return new Promise((resolve, reject) => canvas.toBlob((blob) => (blob ? resolve(blob) : reject(blob))));
}

/** A copy that needs no style sheet, at the place where the layer is on the screen. */
function standalone(layer: SVGSVGElement): Element {
  const copy = layer.cloneNode(true) as Element;
  const copies = copy.querySelectorAll<SVGElement>("*");
  layer.querySelectorAll("*").forEach((part, index) => {
    const style = getComputedStyle(part);
    for (const name of part.tagName === "text" ? [...PAINTS, ...LETTERING] : PAINTS) {
      copies[index]?.style.setProperty(name, style.getPropertyValue(name));
    }
  });
  for (const part of copy.querySelectorAll(LEFT_OUT)) {
    part.remove();
  }
  const { a, b, c, d, e, f } = layer.getScreenCTM() ?? new DOMMatrix();
  const group = document.createElementNS(SVG, "g");
  group.setAttribute("transform", `matrix(${[a, b, c, d, e, f]})`);
  group.append(...copy.children);
  return group;
}

function around(parts: Element[]): DOMRect {
  const boxes = parts.map((part) => part.getBoundingClientRect()).filter(({ width }) => width > 0);
  const left = Math.min(...boxes.map((box) => box.left));
  const top = Math.min(...boxes.map((box) => box.top));
  const width = Math.max(...boxes.map((box) => box.right)) - left;
  const height = Math.max(...boxes.map((box) => box.bottom)) - top;
  const margin = MARGIN * width;
  return new DOMRect(left - margin, top - margin, width + 2 * margin, height + 2 * margin);
}

function asText(element: Element): string {
  return new XMLSerializer().serializeToString(element);
}
