import { loadText } from "../locales/switching";
import { lazyPart } from "../ui/page/lazyScreen";

const load = async () => (await Promise.all([import("./Learning"), loadText("learn")]))[0];

export const Task = lazyPart(async () => (await load()).Task);
export const FirstGame = lazyPart(async () => (await load()).FirstGame);
