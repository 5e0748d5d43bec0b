import "@fontsource-variable/fredoka";
import "./ui/styles/theme.css";
import "./ui/styles/base.css";
import "./ui/styles/controls.css";
import "./ui/styles/scripts.css";
import "./ui/page/translatable";
import { render } from "preact";
import { App } from "./App";
import { startLanguage } from "./locales/switching";
import { pupil } from "./storage/pupil";
import { seats } from "./storage/seats";
import { tokens } from "./storage/tokens";

tokens.start();
pupil.start();
seats.dropExpired();

const root = document.getElementById("app");
if (root) {
  startLanguage().then(() => render(<App />, root));
}
