/** A storybook world. Coasts are lists of longitude and latitude, rounded off as they are drawn. */

export const MAP = { width: 960, height: 470 };

type MapPoint = readonly [x: number, y: number];

const LANDS = {
  green: [
    `-168,66 -162,71 -140,70 -125,71 -108,68 -95,70 -84,69 -88,64 -96,60 -88,56 -81,51 -77,57 -78,63 -69,60 -64,61
     -55,52 -66,49 -61,45 -70,43 -76,37 -81,31 -79,24 -84,30 -90,29 -98,29 -97,19 -91,19 -86,23 -88,16 -82,15 -83,10
     -76,9 -80,6 -88,13 -96,15 -106,19 -107,24 -114,31 -109,21 -117,31 -125,39 -124,48 -133,56 -142,61 -152,59
     -164,54 -159,59 -167,61 -161,65`,
    "-90,74 -76,73 -61,66 -66,62 -77,65 -73,68",
    "-120,72 -117,76 -100,76 -102,71",
    "-85,23 -79,23 -69,19 -72,17 -78,20",
    "114,-22 122,-18 130,-11 137,-12 135,-15 141,-18 142,-9 147,-19 154,-26 151,-38 141,-39 137,-33 130,-31 115,-36",
    "173,-34 179,-38 174,-42 169,-48 165,-45 174,-40",
    "144,-41 149,-41 147,-45",
  ],
  orange: [
    `-78,8 -72,13 -61,10 -51,5 -49,-1 -39,-3 -33,-7 -39,-14 -40,-23 -48,-25 -54,-35 -58,-39 -65,-41 -66,-48 -69,-52
     -64,-56 -75,-53 -74,-38 -70,-19 -76,-14 -82,-5 -79,2`,
  ],
  yellow: [
    `-6,36 10,38 11,33 19,30 21,33 32,31 37,20 43,10 53,13 47,3 38,-4 42,-15 35,-20 35,-25 28,-34 18,-36 14,-23
     11,-17 14,-10 8,-1 10,5 3,6 -8,3 -18,12 -16,24 -10,30`,
    "49,-11 51,-16 47,-27 43,-24 44,-16",
  ],
  purple: [
    `-10,36 -9,44 0,43 -5,48 4,52 9,54 9,58 12,54 21,54 24,59 31,60 21,61 25,66 17,62 19,59 13,55 11,60 5,57 5,63
     15,69 26,72 42,67 36,64 46,68 60,69 58,55 50,46 41,47 31,47 27,42 29,40 23,40 23,35 19,42 13,46 18,40 15,37
     10,45 3,43 -1,36`,
    "-6,49 3,51 -2,56 -2,60 -7,58 -3,54",
    "-11,51 -6,52 -6,55 -10,55",
  ],
  red: [
    `58,69 68,69 71,74 80,72 102,79 114,74 130,72 142,73 160,70 181,69 189,66 178,64 178,61 164,60 162,54 156,50
     156,58 162,62 143,60 135,54 142,53 137,44 128,40 130,34 125,35 124,40 117,39 122,36 120,34 123,29 115,22
     105,21 110,13 105,8 100,14 99,9 105,1 98,7 97,17 91,23 80,15 78,5 72,20 66,26 57,26 49,31 51,24 57,25 60,21
     53,16 43,12 35,28 36,37 26,36 27,41 41,41 40,47 50,46 56,55`,
    "142,46 146,43 141,41 141,35 130,30 131,35 138,37",
    "94,6 104,-1 107,-6 117,-8 105,-8",
    "109,2 118,8 119,0 116,-4 110,-3",
    "130,0 141,-2 151,-10 139,-9 137,-5",
    "120,19 123,17 127,6 122,7",
  ],
  ice: ["-70,77 -55,80 -22,80 -20,72 -36,66 -43,58 -53,65 -55,74", "-25,66 -14,67 -13,64 -21,62"],
};

export const CITIES: Record<string, MapPoint> = {
  vancouver: project(-123, 49),
  mexico_city: project(-99, 19),
  buenos_aires: project(-58, -35),
  dakar: project(-17, 15),
  cape_town: project(18, -34),
  sydney: project(151, -34),
  tokyo: project(140, 36),
  mumbai: project(73, 19),
  reykjavik: project(-22, 64),
  istanbul: project(29, 41),
};

export const COASTS = Object.entries(LANDS).map(([colour, lands]) => ({ colour, path: lands.map(coast).join("") }));

export const WAVES = [
  [-150, 20],
  [-120, -12],
  [-100, -40],
  [-48, 30],
  [-18, -30],
  [72, -12],
  [90, -50],
  [168, 22],
].map(([longitude = 0, latitude = 0]) => `M${project(longitude, latitude)}q6-7 12 0t12 0t12 0`);

/** An arc from one city to the next. */
export function flight([x, y]: MapPoint, [toX, toY]: MapPoint): string {
  const bend = 0.3;
  return `M${x} ${y}Q${(x + toX) / 2 - (toY - y) * bend} ${(y + toY) / 2 + (toX - x) * bend} ${toX} ${toY}`;
}

function project(longitude: number, latitude: number): MapPoint {
  return [(longitude + 174) * 2.6, (84 - latitude) * 3.2];
}

function coast(outline: string): string {
  const points = outline.split(/\s+/).map((pair) => project(...(pair.split(",").map(Number) as [number, number])));
  const corners = points.map((point, index) => {
    const [nextX, nextY] = points[(index + 1) % points.length] ?? point;
    return { point, onward: [(point[0] + nextX) / 2, (point[1] + nextY) / 2] };
  });
  return `M${corners[corners.length - 1]?.onward}${corners.map(({ point, onward }) => `Q${point} ${onward}`).join("")}z`;
}
