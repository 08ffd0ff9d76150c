/** Line icons on a grid of 20. */

const PATHS = {
  archive: "M3 4h14v4H3zM4.5 8v8h11V8M8 11h4",
  bookmark: "M5.5 3h9v14L10 13.5 5.5 17z",
  chevron: "m8 5.5 4.5 4.5L8 14.5",
  clock: "M10 3a7 7 0 1 0 0 14 7 7 0 0 0 0-14zM10 6v4l2.5 2",
  close: "m5.5 5.5 9 9m0-9-9 9",
  done: "m4 10.5 4 4 8-9",
  edit: "m3.5 16.5 1-4 9-9 3 3-9 9zM11.5 5.5l3 3",
  filter: "M3 5.5h14M6 10h8m-5.5 4.5h3",
  folder: "M3 4.5h5l1.5 2H17v9H3z",
  keyboard: "M2.5 5h15v10h-15zM6 8.5h.01M10 8.5h.01M14 8.5h.01M7 12h6",
  lock: "M5 9h10v7.5H5zM7 9V6.5a3 3 0 0 1 6 0V9",
  mute: "M10 3a7 7 0 1 0 0 14 7 7 0 0 0 0-14zM5 5l10 10",
  plus: "M10 4v12M4 10h12",
  restore: "M3 4h14v4H3zM4.5 8v8h11V8M10 14v-3.5M8 12l2-2 2 2",
  search: "M9 3.5a5.5 5.5 0 1 0 0 11 5.5 5.5 0 0 0 0-11zM13 13l4 4",
  sliders:
    "M3 6h7m4 0h3M3 14h3m4 0h7M12 4a2 2 0 1 0 0 4 2 2 0 0 0 0-4zM8 12a2 2 0 1 0 0 4 2 2 0 0 0 0-4z",
  spark: "m9 4 1.7 4.8L15.5 10.5l-4.8 1.7L9 17l-1.7-4.8L2.5 10.5l4.8-1.7zM15.5 2.5v4m-2-2h4",
  tag: "M3 3h6.5l7.5 7.5-6.5 6.5L3 9.5zM6.7 6.7h.01",
  transfer: "M6.5 16V4M3.5 7l3-3 3 3M13.5 4v12m-3-3 3 3 3-3",
  trash: "M3.5 5.5h13M8 5.5V3.5h4v2M5 5.5l.7 11h8.6l.7-11M8.5 9v4.5m3-4.5v4.5",
  undo: "M7 4 3.5 7.5 7 11M3.5 7.5H12a4.25 4.25 0 0 1 0 8.5H8",
  upload: "M10 13V3.5M6.5 7 10 3.5 13.5 7M3.5 12.5v4h13v-4",
};

/** @typedef {keyof typeof PATHS} IconName */

const SVG = "http://www.w3.org/2000/svg";

/** @param {IconName} name */
export function icon(name) {
  const svg = document.createElementNS(SVG, "svg");
  svg.setAttribute("viewBox", "0 0 20 20");
  svg.setAttribute("class", "icon");
  svg.setAttribute("aria-hidden", "true");
  svg.appendChild(document.createElementNS(SVG, "path")).setAttribute("d", PATHS[name]);
  return svg;
}
