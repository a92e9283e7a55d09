// Unpacks the program, starts it and connects it to the page.

import { byId, setText } from "./dom";
import { addIcon } from "./forms/control";
import { showForms } from "./forms/form";
import { watchMenus } from "./forms/menu";
import { watchKeys } from "./keys";
import type { Description, Style } from "./messages";
import { Pointer } from "./pointer";
import { Program } from "./program";
import { Stage } from "./stage";
import { lendPreferences, Work } from "./storage";
import { type Bytes, decodeBase64, unpack } from "./system/archive";
import { Files } from "./system/files";
import { addFile, download, Transfers } from "./transfers";

const PASSING_MS = 2000;
const MS_PER_LETTER = 25;

/** The page as it came, less its document: what a page that is made from this one starts as. */
function rememberPlayer(): () => string {
  const root = document.documentElement.cloneNode(true) as HTMLElement;
  return () => {
    for (const [selector, text] of [
      ["title", "Pathtide"],
      ["#description", "{}"],
    ] as const)
      root.querySelector(selector)?.replaceChildren(text);
    return `<!doctype html>\n${root.outerHTML}\n`;
  };
}

async function install(resources: Map<string, Bytes>, files: Files): Promise<void> {
  for (const [name, bytes] of resources) {
    const icon = /^icons\/(.*)-symbolic\.svg$/.exec(name)?.[1];
    if (icon !== undefined) addIcon(icon, new TextDecoder().decode(bytes));
    else if (name.endsWith(".otf"))
      document.fonts.add(
        await new FontFace("Cantarell", bytes, {
          weight: name.includes("Bold") ? "bold" : "normal",
        }).load(),
      );
    else files.put(`/resources/${name}`, bytes);
  }
}

function watchStyle(program: Program): Style {
  const queries = [
    "(prefers-color-scheme: dark)",
    "(prefers-contrast: more)",
    "(prefers-reduced-motion: reduce)",
  ].map((query) => matchMedia(query));
  const read = (): Style => {
    const [dark = false, contrast = false, isStill = false] = queries.map(({ matches }) => matches);
    return { dark, contrast, animates: !isStill };
  };
  for (const query of queries) query.addEventListener("change", () => program.ask("style", read()));
  return read();
}

function showToasts(program: Program): void {
  let timer = 0;
  program.listen({
    toast({ text }) {
      setText(byId("toast"), text);
      clearTimeout(timer);
      timer = window.setTimeout(
        () => {
          setText(byId("toast"), "");
        },
        PASSING_MS + MS_PER_LETTER * text.length,
      );
    },
  });
}

function showFailure(text: string): void {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  setText(byId("notice"), text);
  document.documentElement.setAttribute("data-failed", "");
}

async function start(): Promise<void> {
  const readPlayer = rememberPlayer();
  const { pictures = {}, ...description } = JSON.parse(
    byId("description").textContent,
  ) as Description;
  const kind = description.page ?? "full";
  const resources = await unpack(byId("archive").textContent);
  const files = new Files();
  const program = new Program();
  const transfers = new Transfers(program, files);
  const work = new Work(program, description, files);

  if (kind !== "figure") lendPreferences(files);
  files.onWritten = (path, bytes): void => {
    if (!work.keepPreferences(path, bytes)) download(path, bytes);
  };
  program.onStopped = (reason): void => {
    showFailure(
      `Pathtide has stopped. ${reason}. Reload the page to go on from your work as it was a moment ago.`,
    );
  };
  const [address, kept] = await Promise.all([
    transfers.readAddress(),
    work.restore(),
    program.load(resources.get("pathtide.wasm") ?? new Uint8Array(), files, readPlayer),
    install(resources, files),
    ...Object.entries(pictures).map(([name, base64]) =>
      addFile(files, `/page/${name}`, new Blob([decodeBase64(base64)])),
    ),
  ]);

  const stage = new Stage(program);
  showForms(program);
  showToasts(program);
  watchMenus(program);
  work.watch();
  program.ask("start", { description, kept, style: watchStyle(program), address });
  stage.watch();
  transfers.watch(kind === "full");
  new Pointer(program, kind === "figure").watch();
  watchKeys(program);
}

start().catch((error: unknown) => {
  reportError(error);
  showFailure(
    "Pathtide could not start. It needs a browser from 2024 or later, and the whole of its file.",
  );
});
