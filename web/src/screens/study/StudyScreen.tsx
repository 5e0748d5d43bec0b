import { Page } from "../../ui/Page";

export function StudyScreen({ rest }: { rest: string }) {
  return <Page>{rest}</Page>;
}
