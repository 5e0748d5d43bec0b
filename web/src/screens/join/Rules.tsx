import { HowToPlay } from "./HowToPlay";

export const Rules = (_: { geometry: unknown }) => <HowToPlay />;
