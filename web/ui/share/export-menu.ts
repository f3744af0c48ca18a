import { html, type TemplateResult } from "lit";
import { Download } from "lucide";
import { picturePng } from "../../canvas/picture-png.ts";
import {
  type ExportJob,
  type ExportKind,
  exportKinds,
  fileStem,
  pictureTimeline,
} from "../../export/kinds.ts";
import { scriptText } from "../../jobs/own-text.ts";
import { inputError } from "../../scene/input-error.ts";
import { cheapestPathOf, laneTitle } from "../frame/outcome.ts";
import { checkbox } from "../kit/controls.ts";
import { download } from "../kit/download.ts";
import { icon } from "../kit/icon.ts";
import { menu, menuItem } from "../kit/menu.ts";
import { shownLayers } from "../session/ahead.ts";
import type { Session } from "../session.ts";
import { frameView, mapView } from "./link-views.ts";

type PageKind = ExportKind<string | Promise<Blob>>;

const png: PageKind = {
  label: "PNG",
  of: "picture",
  extension: "png",
  mediaType: "image/png",
  write: (job) => ({ content: picturePng(job.world, pictureTimeline(job), job.picture) }),
};

const wantsWorksheet = new WeakSet<Session>();

function jobOf(session: Session): ExportJob {
  const { world, lane, view } = session;
  return {
    world,
    timeline() {
      if (!lane.timeline) throw inputError("nothing-to-export", { cause: lane.problem ?? "" });
      return lane.timeline;
    },
    script: scriptText,
    view: { ...frameView(session), ...mapView(session, true) },
    // Handouts are printed, so a picture is dark only where that was chosen and is not just the system's.
    picture: {
      theme: view.theme === "dark" ? "dark" : "light",
      layers: shownLayers(session),
      overlay: view.overlay,
      otherPath: cheapestPathOf(session, lane),
    },
    blank: wantsWorksheet.has(session),
  };
}

function fileName(session: Session, job: ExportJob, kind: PageKind): string {
  const isOneOfSeveral = session.lanes.length > 1 && kind.of !== "scene" && kind.of !== "page";
  // The number tells apart two searches whose names differ only in signs.
  const search =
    isOneOfSeveral &&
    fileStem({
      title: `${session.activeIndex + 1} ${laneTitle(session, session.lane).replace("*", " star ")}`,
    });
  const step = kind.of === "picture" && pictureTimeline(job)?.state.position;
  const table = kind.of === "table" && (job.blank ? "worksheet" : "steps");
  return `${[fileStem(job.world.scene), search, table, step && `step-${step}`].filter(Boolean).join("-")}.${kind.extension}`;
}

/** Downloads a file, and says what it could not hold or why it could not be made. */
export async function saveExport(session: Session, kind: PageKind): Promise<void> {
  try {
    const job = jobOf(session);
    const { content, lost = [] } = kind.write(job);
    const name = fileName(session, job, kind);
    download(name, new Blob([await content], { type: kind.mediaType }));
    if (lost.length > 0) session.notify({ tone: "warning", text: `Exported ${name}. ${lost.join(" ")}` });
  } catch (error) {
    session.report(error);
  }
}

export function exportMenu(session: Session): TemplateResult {
  const { scene, view } = session;
  const kinds: PageKind[] = [...Object.values(exportKinds), png];
  const items = (of: PageKind["of"]): TemplateResult[] =>
    kinds
      .filter((kind) => kind.of === of && (!kind.needs || scene[kind.needs]))
      .map((kind) => {
        const givesAnswerAway = view.concealed && of !== "scene" && of !== "page";
        return menuItem({ ...kind, disabled: givesAnswerAway }, () => void saveExport(session, kind));
      });
  const chooseWorksheet = (isOn: boolean): void => void wantsWorksheet[isOn ? "add" : "delete"](session);
  return menu(
    { id: "export", label: "Export", face: html`${icon(Download)}<span class="word">Export</span>` },
    html`${items("scene")}${items("page")}<hr>
      <h3>Picture of this step</h3>${items("picture")}<hr>
      <h3>Table of all steps</h3>${items("table")}
      ${checkbox("As a blank worksheet", wantsWorksheet.has(session), chooseWorksheet)}<hr>
      ${items("trace")}`,
  );
}
