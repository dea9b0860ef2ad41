import { find } from "./page.js";

const radio = (tab: string) => find<HTMLInputElement>(`[name=tab][value=${tab}]`);

export function openTab(name: string): void {
  radio(name).checked = true;
  for (const tab of document.querySelectorAll<HTMLElement>(".tab")) tab.hidden = tab.id !== name;
  find("#orders").hidden = name === "saves";
}

/** Marks a tab that has something to buy. */
export function markTab(name: string, isMarked: boolean): void {
  radio(name).parentElement?.classList.toggle("marked", isMarked);
}

export function addTabs(): void {
  const openChosen = () => openTab(find<HTMLInputElement>("[name=tab]:checked").value);
  find("nav").addEventListener("change", openChosen);
  // A reload may restore the choice.
  openChosen();
}
