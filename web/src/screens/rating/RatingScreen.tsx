import { Page } from "../../ui/Page";

export function RatingScreen({ rest }: { rest: string }) {
  return <Page>{rest}</Page>;
}
