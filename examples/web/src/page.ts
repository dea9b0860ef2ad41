// Names come from tables and may hold `<`, so all text reaches the page by way of `textContent`.

export function find<Found extends Element = HTMLElement>(
  selector: string,
  within: ParentNode = document,
): Found {
  const found = within.querySelector<Found>(selector);
  if (!found) throw new Error(`The page has no ${selector}.`);
  return found;
}

/** Leaves the same text alone, since it is set at every poll. */
export function write(selector: string, text: string, within?: ParentNode): void {
  const element = find(selector, within);
  if (element.textContent !== text) element.textContent = text;
}

export function create(tag: string, text: string, className = ""): HTMLElement {
  return Object.assign(document.createElement(tag), { textContent: text, className });
}

/** Unlike `disabled`, this lets a button keep the keyboard's focus. */
export function allow(button: HTMLElement, isAllowed: boolean): void {
  button.setAttribute("aria-disabled", String(!isAllowed));
}

export function onPress(button: HTMLElement, act: () => unknown): void {
  button.addEventListener("click", () => button.getAttribute("aria-disabled") === "true" || act());
}

/** Empty text takes the banner away. */
export function showTrouble(text: string): void {
  write("#trouble", text);
  find("#trouble").hidden = !text;
}

export function ask(title: string, text: string, yes: string): Promise<boolean> {
  const dialog = find<HTMLDialogElement>("#question");
  write("#question-title", title);
  write("#question-text", text);
  write("#yes", yes);
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"), { once: true });
  });
}
