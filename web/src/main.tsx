import "@fontsource-variable/fredoka";
import "./ui/theme.css";
import "./ui/base.css";
import "./ui/controls.css";
import "./ui/scripts.css";
import "./ui/translatable";
import { render } from "preact";
import { App } from "./App";
import { startLanguage } from "./locales/switching";
import { seats } from "./memory/seats";
import { tokens } from "./memory/tokens";

tokens.start();
seats.dropExpired();

const root = document.getElementById("app");
if (root) {
  startLanguage().then(() => render(<App />, root));
}
