import { Page } from "../../ui/Page";

export function TourScreen({ rest }: { rest: string }) {
  return <Page>{rest}</Page>;
}
