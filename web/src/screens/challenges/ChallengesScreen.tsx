import { Page } from "../../ui/Page";

export function ChallengesScreen({ rest }: { rest: string }) {
  return <Page>{rest}</Page>;
}
