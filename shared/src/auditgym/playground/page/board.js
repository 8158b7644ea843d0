const SCROLLED = ".papers, .papers .rows";
let evidenceSeen = 0;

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
      evidenceSeen = 0;
      if (panel.querySelector(".ended")) nextEvidence();
      else scrollTo(panel.querySelector(".turns > li:last-child"), 0);
      const twin = [...panel.querySelectorAll("input, select, button")].find(
        (each) => each.name === focused.name && each.value === focused.value,
      );
      twin?.focus({ preventScroll: true });
    },
  );
}

// Scrolls one column only, where `scrollIntoView` would move the page too.
function scrollTo(part, share) {
  const box = part?.closest(".ledger .rows, .papers, .desk");
  if (box) box.scrollTop += part.getBoundingClientRect().top - box.getBoundingClientRect().top - share * box.clientHeight;
}

function nextEvidence() {
  const marks = [...panel.querySelectorAll(".papers mark")];
  const passages = [...new Set(marks.map((mark) => mark.closest("tr, dl, p") ?? mark))];
  scrollTo(passages[evidenceSeen++ % passages.length], 1 / 3);
}

onPress(({ value }) => (value === "evidence" ? nextEvidence() : play(value)));
panel.addEventListener("change", ({ target }) => target.closest(".picker") && play("open"));
