import { Page } from "../../ui/Page";

export function GiantScreen({ rest }: { rest: string }) {
  return <Page>{rest}</Page>;
}
