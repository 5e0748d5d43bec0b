import { type ComponentChildren, type ComponentType, Fragment } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { Failure } from "../../api/failure";
import { outageEnded } from "../../api/outage";
import { answersOk } from "../../api/request";
import { t } from "../../locales/text";
import { Announcement, Loading, Page } from "./Page";

/** A screen whose code is fetched when it is first shown, so that children never load it. */
export function lazyScreen<Props extends object>(load: () => Promise<ComponentType<Props>>): ComponentType<Props> {
  return lazy(load, Page);
}

/** The same, for a part of a page that is on show already. */
export function lazyPart<Props extends object>(load: () => Promise<ComponentType<Props>>): ComponentType<Props> {
  return lazy(load, Fragment);
}

function lazy<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  Frame: ComponentType<{ children: ComponentChildren }>,
): ComponentType<Props> {
  let Screen: ComponentType<Props> | undefined;
  return (props) => {
    const [state, setState] = useState<"loading" | "loaded" | "failed">("loading");
    useLayoutEffect(() => {
      load().then(
        (loaded) => {
          Screen = loaded;
          setState("loaded");
        },
        () => setState("failed"),
      );
    }, []);
    return Screen ? <Screen {...props} /> : <Frame>{state === "failed" ? <NotLoaded /> : <Loading />}</Frame>;
  };
}

/** Only a reload makes a browser try an import again, and it also finds the files of a newer release. */
function NotLoaded() {
  useEffect(() => {
    let shown = true;
    // If the server answers already, the fault is something else, and reloading could go on for ever.
    answersOk("/healthz").then(async (answers) => {
      if (!answers) {
        await outageEnded(Failure.unreachable());
        if (shown) {
          location.reload();
        }
      }
    });
    return () => {
      shown = false;
    };
  }, []);

  return (
    <Announcement title={t("problem.unavailable")}>
      <button type="button" class="button primary" onClick={() => location.reload()}>
        {t("app.reload")}
      </button>
    </Announcement>
  );
}
