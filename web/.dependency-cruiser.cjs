/** The layout of src/. layers.json lists the shared folders, lowest first. Every other folder is a screen's. */

const shared = require("./layers.json");

const within = (folders) => `^src/(${folders.join("|")})/`;
const TESTS = "\\.test\\.ts$";

const rules = [
  { name: "no-cycles", from: {}, to: { circular: true } },
  { name: "no-missing-files", from: {}, to: { couldNotResolve: true } },
  ...shared.map((folder, index) => ({
    name: `${folder}-imports-only-lower-layers`,
    from: { path: within([folder]), pathNot: TESTS },
    to: { path: "^src/", pathNot: within(shared.slice(0, index + 1)) },
  })),
  {
    name: "screens-import-only-shared-folders",
    from: { path: "^src/([^/]+)/", pathNot: [within(shared), TESTS] },
    to: { path: "^src/", pathNot: ["^src/$1/", within(shared)] },
  },
  {
    name: "styles-stay-in-their-folder",
    from: { path: "^src/([^/]+)/" },
    to: { path: "^src/.*\\.css$", pathNot: ["^src/$1/", "^src/ui/styles/"] },
  },
  {
    name: "the-projector-shows-nothing-private",
    from: { path: "^src/teacher/projector/" },
    to: { path: "^src/teacher/desk/", reachable: true },
  },
];

module.exports = {
  forbidden: rules.map((rule) => ({ ...rule, severity: "error" })),
  options: {
    // So that type imports count too.
    tsPreCompilationDeps: true,
    doNotFollow: { path: "node_modules" },
    exclude: { path: "\\?raw$" },
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "default"] },
  },
};
