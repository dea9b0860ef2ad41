import room from "./art/room.svg?raw";
import sprites from "./art/sprites.svg?raw";

const parse = (svg: string) =>
  new DOMParser().parseFromString(svg, "image/svg+xml").documentElement;

document.body.append(parse(sprites));

export const drawRoom = () => parse(room);

/** Shows the first of these that has a sprite, so that a new row of the tables is never blank. */
export function drawSprite(use: Element, ...ids: string[]): void {
  const href = `#art-${ids.find((id) => document.getElementById(`art-${id}`))}`;
  if (use.getAttribute("href") !== href) use.setAttribute("href", href);
}

const wantsStillness = matchMedia("(prefers-reduced-motion: reduce)");

export function move(element: Element, frames: Keyframe[], duration: number, delay = 0): void {
  if (!wantsStillness.matches) element.animate(frames, { duration, delay, easing: "ease-out" });
}
