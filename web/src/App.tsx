import type { ComponentType } from "preact";
import { Route, Router, Switch, useLocation } from "wouter-preact";
import { readCode } from "./api/codes";
import { GlassSheen } from "./board/pieces/Piece";
import { IfSwitchedOn } from "./IfSwitchedOn";
import { CardScreen } from "./join/CardScreen";
import { JoinScreen } from "./join/JoinScreen";
import type { LateFeature } from "./locales/lateEnglish";
import { loadSoloText, loadText } from "./locales/switching";
import { PlayerScreen } from "./player/PlayerScreen";
import { PracticeScreen } from "./practice/PracticeScreen";
import { ConfirmDialog } from "./ui/dialogs/ConfirmDialog";
import { lazyScreen } from "./ui/page/lazyScreen";
import { goTo } from "./ui/page/navigation";

const TeacherScreen = withText(
  ["question", "review", "learn", "lessons", "formats"],
  async () => (await import("./teacher/TeacherScreen")).TeacherScreen,
);
const LessonsScreen = withText(
  ["question", "learn", "lessons"],
  async () => (await import("./lessons/LessonsScreen")).LessonsScreen,
);
const OpenRoomScreen = withText(
  ["classes", "formats"],
  async () => (await import("./teacher/entry/OpenRoomScreen")).OpenRoomScreen,
);
const ClassScreen = withText(
  ["classes", "learn", "progress"],
  async () => (await import("./teacher/classes/ClassScreen")).ClassScreen,
);
const MeScreen = pupilsScreen(async () => (await import("./me/MeScreen")).MeScreen);
const HomeworkScreen = pupilsScreen(async () => (await import("./me/homework/HomeworkScreen")).HomeworkScreen);
const CheckScreen = lazyScreen(async () => (await import("./check/CheckScreen")).CheckScreen);
const LearnScreen = withSoloText(async () => {
  await loadText("learn");
  return (await import("./learn/screens/LearnScreen")).LearnScreen;
});
const GiantScreen = withSoloText(async () => (await import("./giant/GiantScreen")).GiantScreen);
const QuickScreen = soloScreen(async () => (await import("./quick/QuickScreen")).QuickScreen);
const TourScreen = soloScreen(async () => (await import("./tour/TourScreen")).TourScreen);
const RatingScreen = soloScreen(async () => (await import("./rating/RatingScreen")).RatingScreen);
const ChallengesScreen = soloScreen(async () => (await import("./challenges/ChallengesScreen")).ChallengesScreen);
/** Homework stays on where the district has switched solo play off. */
const HomeworkChallenge = withSoloText(async () => (await import("./challenges/ChallengesScreen")).ChallengesScreen);
const StudyScreen = soloScreen(async () => (await withQuestions(import("./study/StudyScreen"))).StudyScreen);

export function App() {
  const [path] = useLocation();
  return (
    <Router aroundNav={(_, to, options) => goTo(to, options)}>
      <GlassSheen />
      {/* The key starts each address afresh. The gateway's APP_PATHS lists the first part of each path too. */}
      <Switch key={path}>
        <Route path="/room/:code">{({ code }) => <PlayerScreen code={readCode(code)} />}</Route>
        <Route path="/practice">{() => <PracticeScreen />}</Route>
        <Route path="/teach">{() => <OpenRoomScreen />}</Route>
        <Route path="/teach/:code/:view?">
          {({ code, view }) => <TeacherScreen code={readCode(code)} atDesk={view === "desk"} />}
        </Route>
        <Route path="/class/:code/:view?">
          {({ code, view }) => <ClassScreen code={readCode(code)} view={view} />}
        </Route>
        <Route path="/card">{() => <CardScreen />}</Route>
        <Route path="/me">{() => <MeScreen />}</Route>
        <Route path="/homework/:id/challenge/:name">{({ name }) => <HomeworkChallenge id={name} />}</Route>
        <Route path="/homework/:id/activity/:name">{({ name }) => <LearnScreen part="activities" id={name} />}</Route>
        <Route path="/homework/:id/:view?">
          {({ id, view }) => <HomeworkScreen id={id} inGame={view === "level"} />}
        </Route>
        <Route path="/check">{() => <CheckScreen />}</Route>
        <Route path="/learn/:part?/:id?">{({ part, id }) => <LearnScreen part={part} id={id} />}</Route>
        <Route path="/lessons/:id?">{({ id }) => <LessonsScreen id={id} />}</Route>
        <Route path="/giant/:code?">{({ code = "" }) => <GiantScreen code={code} />}</Route>
        <Route path="/play/:code?">{({ code }) => <QuickScreen code={code} />}</Route>
        <Route path="/tour/:view?">{({ view }) => <TourScreen inGame={view === "game"} />}</Route>
        <Route path="/rating/:view?">{({ view }) => <RatingScreen inGame={view === "game"} />}</Route>
        <Route path="/challenges/:id?">{({ id }) => <ChallengesScreen id={id} />}</Route>
        <Route path="/study/:tableId?">{({ tableId }) => <StudyScreen tableId={tableId} />}</Route>
        <Route path="/join/:code">{({ code }) => <JoinScreen code={readCode(code)} />}</Route>
        <Route>{() => <JoinScreen code="" />}</Route>
      </Switch>
      <ConfirmDialog />
    </Router>
  );
}

/** For a screen that gives reasons, and can ask the class. */
async function withQuestions<Module>(module: Promise<Module>): Promise<Module> {
  return (await Promise.all([module, loadText("question", "review")]))[0];
}

function withText<Props extends object>(
  features: LateFeature[],
  load: () => Promise<ComponentType<Props>>,
): ComponentType<Props> {
  return lazyScreen(async () => (await Promise.all([load(), loadText(...features)]))[0]);
}

function withSoloText<Props extends object>(load: () => Promise<ComponentType<Props>>): ComponentType<Props> {
  return lazyScreen(async () => (await Promise.all([load(), loadSoloText()]))[0]);
}

function pupilsScreen<Props extends object>(load: () => Promise<ComponentType<Props>>): ComponentType<Props> {
  return withSoloText(async () => (await Promise.all([load(), loadText("me", "learn", "progress")]))[0]);
}

/** A screen outside class, which a district can switch off. */
function soloScreen<Props extends object>(load: () => Promise<ComponentType<Props>>): ComponentType<Props> {
  const Screen = withSoloText(load);
  return (props) => (
    <IfSwitchedOn>
      <Screen {...props} />
    </IfSwitchedOn>
  );
}
