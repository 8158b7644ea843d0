const { room, tooLarge, sample } = panel.querySelector(".audit").dataset;
const ENVELOPE_BYTES = 1024;
const pasted = panel.querySelector("[name=pasted]");
const chooser = panel.querySelector("[name=files]");

// Only the one used last is sent, so that text left in the box never joins a file's audit.
function usePasted() {
  pasted.classList.remove("unused");
  chooser.value = "";
}
pasted.addEventListener("input", usePasted);
chooser.addEventListener("change", () => pasted.classList.toggle("unused", chooser.files.length > 0));

function encoded(field, file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve({ field: field.name, name: file.name, base64: reader.result.split(",")[1] ?? "" });
    reader.onerror = () => reject(new Error(`${file.name} could not be read; choose it again.`));
    reader.readAsDataURL(file);
  });
}

async function requestFrom(button) {
  const group = button.closest(".group");
  const chosen = [...group.querySelectorAll("[type=file]")].flatMap((field) => [...field.files].map((file) => [field, file]));
  if (chosen.reduce((bytes, [, file]) => bytes + file.size, 0) > room) throw new Error(tooLarge);
  const files = await Promise.all(chosen.map((pair) => encoded(...pair)));
  const request = { button: button.value, entries: entriesIn(group), files };
  if (files.length) delete request.entries.pasted;
  if (new Blob([JSON.stringify(request)]).size + ENVELOPE_BYTES > room) throw new Error(tooLarge);
  return request;
}

onPress((button) => {
  if (button.value === "sample") {
    usePasted();
    pasted.value = sample;
    button = panel.querySelector("button.main");
  }
  const findings = panel.querySelector(".findings");
  findings.replaceChildren(); // earlier findings must not pass for this document's
  ask(
    () => requestFrom(button),
    (html) => (findings.innerHTML = html),
  );
});
