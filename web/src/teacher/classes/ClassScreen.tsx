import "./class.css";
import type { ComponentType } from "preact";
import { useRef } from "preact/hooks";
import { Link } from "wouter-preact";
import type { Pass } from "../../api/endpoints";
import { useFetched } from "../../api/useFetched";
import { readChallengesAs } from "../../games/challenges/path";
import { explain, t } from "../../locales/text";
import { tokens } from "../../storage/tokens";
import { Announcement, Loading, Page } from "../../ui/page/Page";
import { useTitle } from "../../ui/page/useTitle";
import { readAccount } from "../entry/account";
import { Cards } from "./cards/Cards";
import { Homework } from "./homework/Homework";
import { EndsSoon } from "./Lessons";
import { Progress } from "./progress/Progress";
import { Pupils } from "./pupils/Pupils";
import { Invited } from "./settings/Invited";
import { Settings } from "./settings/Settings";
import { allClasses, type ClassProps, useClass } from "./useClass";

/** A class's pages, by the last part of their address. `others` are the teacher's other classes. */
const TABS = {
  pupils: Pupils,
  homework: Homework,
  progress: Progress,
  cards: Cards,
  settings: Settings,
} satisfies Record<string, ComponentType<ClassProps & { others: Pass[] }>>;

type Tab = keyof typeof TABS;

const TAB_NAMES = Object.keys(TABS) as Tab[];

export function ClassScreen({ code, view }: { code: string; view: string | undefined }) {
  // A cookie may still hold the class, and a teacher who is signed in can open their classes on any device.
  const account = useFetched(code, () => tokens.restored().then(readAccount));
  const passes = allClasses(account?.classes ?? []);
  // One that the server refuses is forgotten, but its page must still say why.
  const held = useRef<Pass>();
  held.current = passes.find((pass) => pass.code === code) ?? held.current;
  const bar = (
    <Link to="/teach" class="button small">
      {t("class.yours")}
    </Link>
  );
  return (
    <Page bar={bar}>
      {view === "invitation" ? (
        account ? (
          <Invited code={code} account={account} isTheirs={held.current !== undefined} />
        ) : (
          <Loading />
        )
      ) : held.current ? (
        <OpenClass
          pass={held.current}
          others={passes.filter((pass) => pass.code !== code)}
          tab={TAB_NAMES.find((tab) => tab === view) ?? "pupils"}
        />
      ) : account ? (
        <NoClass why={t("problem.no_class_token")} />
      ) : (
        <Loading />
      )}
    </Page>
  );
}

function OpenClass({ pass, others, tab }: { pass: Pass; others: Pass[]; tab: Tab }) {
  const { props, refusal } = useClass(pass);
  readChallengesAs(pass.token);
  useTitle(props && `${t(`class.tab.${tab}`)} · ${props.view.name}`);
  if (!props) {
    return refusal ? (
      <NoClass why={refusal.code === "no_class_token" ? t("class.gone") : explain(refusal)} />
    ) : (
      <Loading />
    );
  }
  const Shown = TABS[tab];
  return (
    <div class="class-page stack">
      <div class="class-head row spread">
        <h1>
          <bdi>{props.view.name || pass.code}</bdi>
        </h1>
        <nav class="class-tabs" aria-label={t("class.pages")}>
          {TAB_NAMES.map((name) => (
            <Link key={name} to={`/class/${pass.code}/${name}`} aria-current={name === tab ? "page" : undefined}>
              {t(`class.tab.${name}`)}
            </Link>
          ))}
        </nav>
      </div>
      <EndsSoon {...props} />
      <Shown {...props} others={others} />
    </div>
  );
}

function NoClass({ why }: { why: string }) {
  useTitle(why);
  return (
    <Announcement title={why}>
      <Link to="/teach" class="button primary">
        {t("class.yours")}
      </Link>
    </Announcement>
  );
}
