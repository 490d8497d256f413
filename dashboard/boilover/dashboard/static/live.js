// Keeps #live up to date by asking for the same page again, and fills in the parts that load late.

const parse = (html) => new DOMParser().parseFromString(html, "text/html");
let served = document.getElementById("live")?.outerHTML;
let pressed = false;
let loadedAt = -Infinity;

addEventListener("pointerdown", () => { pressed = true; });
for (const type of ["pointerup", "pointercancel", "blur"]) addEventListener(type, () => { pressed = false; });

async function loadLateParts() {
  for (const part of document.querySelectorAll("[data-load]")) {
    if (performance.now() - loadedAt < (part.querySelector("a") ? 120_000 : 5_000)) continue;
    loadedAt = performance.now();
    const answer = await fetch(part.dataset.load);
    const loaded = answer.ok && parse(await answer.text()).getElementById(part.id);
    if (loaded) part.replaceChildren(...loaded.childNodes);
  }
}

// Replaces the region, and keeps what the reader had open, focused and in view.
function swap(old, fresh) {
  const focused = old.contains(document.activeElement) && document.activeElement.closest("[id]");
  const atEnd = innerHeight + scrollY >= document.documentElement.scrollHeight - 80;
  const twin = (element) => fresh.querySelector(`#${CSS.escape(element.id)}`);
  for (const details of old.querySelectorAll("details[id]")) twin(details)?.toggleAttribute("open", details.open);
  for (const part of old.querySelectorAll("[data-load]")) twin(part)?.replaceWith(part);
  old.replaceWith(fresh);
  if (focused) (twin(focused)?.querySelector("summary") ?? twin(focused))?.focus({ preventScroll: true });
  if (atEnd && "follow" in fresh.dataset) scrollTo(0, document.documentElement.scrollHeight);
}

const isInUse = (region) => pressed || !getSelection().isCollapsed || region.querySelector("[data-rove] :focus");

async function refresh(region) {
  const answer = await fetch(location.href, { headers: { "x-seen": region.dataset.seen ?? "" } });
  if (answer.status === 401 || answer.status === 404) return location.reload();
  if (!answer.ok) throw new Error(`HTTP ${answer.status}`);
  if (answer.status === 204) return;
  const page = parse(await answer.text());
  const fresh = page.getElementById("live");
  document.title = page.title;
  if (!fresh || fresh.outerHTML === served || isInUse(region)) return;
  // The first conversation also brings the filters, which are outside the region.
  if (region.querySelector(".welcome") && !fresh.querySelector(".welcome")) return location.reload();
  served = fresh.outerHTML;
  swap(region, fresh);
}

async function keepFresh() {
  const stale = document.getElementById("stale");
  await loadLateParts().catch(() => {});
  for (let region, turn = 1; (region = document.getElementById("live")); turn++) {
    await new Promise((wake) => setTimeout(wake, region.dataset.refresh * 1000));
    if (document.hidden && turn % 10) continue; // A hidden tab still keeps the count in its title roughly right.
    try {
      await refresh(region);
      await loadLateParts();
      stale.hidden = true;
    } catch {
      stale.hidden = false;
    }
  }
}

keepFresh();
