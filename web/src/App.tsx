import { readCode } from "./api/codes";
import { GlassSheen } from "./board/Piece";
import { JoinScreen } from "./screens/join/JoinScreen";
import { PlayerScreen } from "./screens/player/PlayerScreen";
import { PracticeScreen } from "./screens/practice/PracticeScreen";
import { SOLO_SCREENS } from "./screens/soloScreens";
import { ConfirmDialog } from "./ui/ConfirmDialog";
import { lazyScreen } from "./ui/lazyScreen";
import { path } from "./ui/navigation";

const OpenRoomScreen = lazyScreen(async () => (await import("./screens/teacher/OpenRoomScreen")).OpenRoomScreen);
const TeacherScreen = lazyScreen(async () => (await import("./screens/teacher/TeacherScreen")).TeacherScreen);
const CheckScreen = lazyScreen(async () => (await import("./screens/check/CheckScreen")).CheckScreen);

export function App() {
  return (
    <>
      <GlassSheen />
      <Screen key={path.value} path={path.value} />
      <ConfirmDialog />
    </>
  );
}

function Screen({ path }: { path: string }) {
  const [, section = "", rest = ""] = path.split("/");
  const code = readCode(rest);
  const SoloScreen = SOLO_SCREENS.get(section);
  if (SoloScreen) {
    return <SoloScreen rest={rest} />;
  }
  switch (section) {
    case "room":
      return <PlayerScreen code={code} />;
    case "teach":
      return code ? <TeacherScreen code={code} /> : <OpenRoomScreen />;
    case "practice":
      return <PracticeScreen />;
    case "check":
      return <CheckScreen />;
    default:
      return <JoinScreen code={code} />;
  }
}
