import { Page } from "../../ui/Page";

export function QuickScreen({ rest }: { rest: string }) {
  return <Page>{rest}</Page>;
}
