import "../ui/styles/theme.css";
import "../ui/styles/base.css";
import "../ui/styles/controls.css";
import "./console.css";
import "../ui/page/translatable";
import { render } from "preact";
import { Console } from "./Console";

const root = document.getElementById("console");
if (root) {
  render(<Console />, root);
}
