// Keys, filters, tooltips, the theme and the time zone. Every page can be read without this file.

const root = document.documentElement;
const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const on = (type, selector, act) => addEventListener(type, (event) => {
  const element = event.target.closest?.(selector);
  if (element) act(element, event);
});

function remember(name, value) {
  const pair = `boilover_${name}=${encodeURIComponent(value)}`;
  const isNew = !document.cookie.split("; ").includes(pair);
  document.cookie = `${pair}; path=/; max-age=31536000; samesite=lax`;
  return isNew && document.cookie.includes(pair);
}

const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
if (remember("tz", zone) && root.dataset.zone && root.dataset.zone !== zone) location.reload();

on("click", "[data-theme-switch]", () => {
  const isDark = (root.dataset.theme || (matchMedia("(prefers-color-scheme: dark)").matches && "dark")) === "dark";
  remember("theme", root.dataset.theme = isDark ? "light" : "dark");
});

// Filters apply at once, and leave only what is set in the address.
function applyFilters(form) {
  const between = form.querySelector(".between");
  const unused = between?.hidden ? all("input", between) : [];
  const given = [...form.elements].filter((field) => field.name && field.value && !unused.includes(field));
  sessionStorage.setItem("focus", document.activeElement.id);
  location.search = new URLSearchParams(Object.fromEntries(given.map((field) => [field.name, field.value])));
}
on("change", "[data-filters] select", (select) => {
  if (select.name === "range") select.form.querySelector(".between").hidden = Boolean(select.value);
  if (select.name !== "range" || select.value) applyFilters(select.form);
});
on("submit", "form", (form, event) => {
  const question = event.submitter?.dataset.confirm ?? form.dataset.confirm;
  if (question && !confirm(question)) event.preventDefault();
  if ("filters" in form.dataset) {
    event.preventDefault();
    applyFilters(form);
  }
  const next = form.closest(".row")?.nextElementSibling?.querySelector(".row-link");
  if (next) sessionStorage.setItem("focus", next.id);
});
if (window === top) {
  document.getElementById(sessionStorage.getItem("focus") || "-")?.focus();
  sessionStorage.removeItem("focus");
}

function showFieldsOfKind() {
  const kind = document.querySelector("select[name=when]")?.value;
  for (const field of all("[data-for]")) field.hidden = !field.dataset.for.split(" ").includes(kind);
}
on("change", "select[name=when]", showFieldsOfKind);
showFieldsOfKind();

function step(items, by) {
  const at = items.findIndex((item) => (item.closest(".row") ?? item).contains(document.activeElement));
  items[Math.max(0, Math.min(items.length - 1, at + by))]?.focus();
}
addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (event.ctrlKey || event.metaKey || event.altKey || target.matches("input, select, textarea")) return;
  const walk = { j: 1, k: -1 }[key];
  const rove = target.closest("[data-rove]") && { ArrowRight: 1, ArrowLeft: -1 }[key];
  const control = all("[data-key]").find((each) => each.dataset.key === key)
    ?? all("[data-row-key]", target.closest(".row") ?? new DocumentFragment()).find((each) => each.dataset.rowKey === key);
  if (walk) step(all("[data-walk] .row-link"), walk);
  else if (rove) step(all("a", target.closest("[data-rove]")), rove);
  else if (control?.matches("input")) control.focus();
  else if (control && !event.repeat) control.click();
  else return;
  event.preventDefault();
});

// A tooltip for a chart's column, and a turn lit in both the transcript and the chart.
const tip = document.getElementById("tip");
function point(event) {
  const turn = event.target.closest?.("[data-turn]")?.dataset.turn;
  for (const each of all(".lit")) each.classList.remove("lit");
  if (turn) for (const each of all(`[data-turn="${turn}"]`)) each.classList.add("lit");
  const column = event.target.closest?.("[data-tip]");
  tip.hidden = !column;
  if (!column) return;
  tip.textContent = column.dataset.tip;
  const box = column.getBoundingClientRect();
  const left = box.left + box.width / 2 - tip.offsetWidth / 2;
  tip.style.left = `${Math.max(8, Math.min(left, root.clientWidth - tip.offsetWidth - 8))}px`;
  tip.style.top = `${Math.max(8, box.top - tip.offsetHeight - 4)}px`;
}
addEventListener("pointerover", point);
addEventListener("focusin", point);
addEventListener("scroll", () => { tip.hidden = true; }, { passive: true });
