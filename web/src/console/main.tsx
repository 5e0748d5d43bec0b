import "../ui/theme.css";
import "../ui/base.css";
import "../ui/controls.css";
import "./console.css";
import "../ui/translatable";
import { render } from "preact";
import { Console } from "./Console";

const root = document.getElementById("console");
if (root) {
  render(<Console />, root);
}
