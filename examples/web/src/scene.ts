// The picture of the fight. It knows nothing of the game.
import { drawRoom, drawSprite, move } from "./art.js";
import { find } from "./page.js";

const FLOORS_OF_A_COLOUR = 5;

find("#tap").append(drawRoom());
const places = [...document.querySelectorAll("#party use")].reverse();

export function showFloor(floor: number): void {
  const hue = 250 + 47 * Math.floor((floor - 1) / FLOORS_OF_A_COLOUR);
  find("#battle").style.setProperty("--hue", String(hue % 360));
}

export function showMonster(id: string, isBoss: boolean, isDying: boolean): void {
  drawSprite(find("#monster use"), id, "dust_mote");
  find("#monster").classList.toggle("boss", isBoss);
  find("#monster").classList.toggle("dying", isDying);
}

/** The hero leads, and the newest of his crew follow. */
export function showParty(crew: string[]): void {
  const party = ["hero", ...crew.toReversed()];
  for (const [at, place] of places.entries()) {
    const id = party[at];
    if (id) drawSprite(place, id, "hero");
    else place.removeAttribute("href");
  }
}

export function showClimb(): void {
  move(find("#walls"), [{ transform: "translateY(-48px)", opacity: 0.3 }, {}], 500);
}

export function showBlow(damage: string, by: "tap" | "party"): void {
  const lunge = [{}, { transform: "translate(14px, -5px)", offset: 0.3 }, {}];
  for (const [at, place] of places.slice(0, by === "tap" ? 1 : undefined).entries()) {
    move(place, lunge, 260, at * 35);
  }
  move(
    find("#monster use"),
    [{ transform: "translateX(7px)", filter: "brightness(1.5)" }, {}],
    180,
  );
  float(damage, by, 255 + Math.random() * 70, 105 + Math.random() * 25);
}

export function showLoot(gold: string): void {
  float(`+${gold}`, "loot", 290, 205);
}

function float(text: string, kind: string, x: number, y: number): void {
  const label = document.createElementNS("http://www.w3.org/2000/svg", "text");
  label.textContent = text;
  label.setAttribute("class", kind);
  label.setAttribute("x", String(x));
  label.setAttribute("y", String(y));
  label.addEventListener("animationend", () => label.remove());
  find("#floats").append(label);
}
