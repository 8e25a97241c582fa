// Small helpers. Text reaches the page only as textContent, so a name is never taken for markup.

export const $ = (selector, within = document) => within.querySelector(selector);

export const fromTemplate = (id) => $(`#${id}`).content.firstElementChild.cloneNode(true);

/** Leaves unchanged text alone, so that it can be selected and is not read aloud again. */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** Fills a <dl> from rows of [term, value, explanation]. */
export function setFacts(list, rows) {
  while (list.children.length > rows.length) list.lastElementChild.remove();
  rows.forEach(([term, value, explanation = ""], index) => {
    const row = list.children[index] ?? list.appendChild(document.createElement("div"));
    if (!row.children.length) row.append(document.createElement("dt"), document.createElement("dd"));
    setText(row.firstElementChild, term);
    setText(row.lastElementChild, value);
    row.title = explanation;
  });
}

export const percent = (share) => `${share * 100}%`;
