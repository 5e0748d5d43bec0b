export const Gallery = (_: { geometry: unknown }) => null;
