export { FlatBoard as Board, Layer } from "./FlatBoard";
