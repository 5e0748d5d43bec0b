export { FlatTable as PlayTable } from "./FlatTable";
