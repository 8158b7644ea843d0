const SCROLLED = ".papers, .papers .rows";

function play(button) {
  const picker = panel.querySelector(".picker");
  const request = {
    button,
    entries: entriesIn(panel.querySelector(".board")),
    choice: entriesIn(picker),
    progress: picker.dataset.progress,
  };
  const sameTask = !["open", "draw"].includes(button);
  const places = sameTask ? [...panel.querySelectorAll(SCROLLED)].map((part) => part.scrollTop) : [];
  const focused = document.activeElement;
  ask(
    () => request,
    (html) => {
      panel.innerHTML = html;
      panel.querySelectorAll(SCROLLED).forEach((part, at) => (part.scrollTop = places[at] ?? 0));
      if (panel.querySelector(".ended")) bringIntoView(".papers", "mark", 120);
      else bringIntoView(".desk", ".turns > li:last-child", 0);
      const twin = [...panel.querySelectorAll("input, select, button")].find(
        (each) => each.name === focused.name && each.value === focused.value,
      );
      twin?.focus({ preventScroll: true });
    },
  );
}

// Scrolls one column only, where `scrollIntoView` would move the page too.
function bringIntoView(column, wanted, margin) {
  const found = panel.querySelector(`${column} ${wanted}`);
  const box = found?.closest(`.ledger .rows, ${column}`);
  if (box) box.scrollTop += found.getBoundingClientRect().top - box.getBoundingClientRect().top - margin;
}

onPress((button) => play(button.value));
panel.addEventListener("change", ({ target }) => target.closest(".picker") && play("open"));
