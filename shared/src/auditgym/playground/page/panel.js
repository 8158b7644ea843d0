// Runs before each panel's own script. Gradio supplies `element` and `server`.
const panel = element.querySelector(".gym");

function entriesIn(part) {
  const filled = [...part.querySelectorAll("[name]:not([type=file])")].filter(
    (field) => field.value.trim() && (field.checked || !["checkbox", "radio"].includes(field.type)),
  );
  return Object.fromEntries(filled.map((field) => [field.name, field.value.toWellFormed()]));
}

function complain(message) {
  const alert = Object.assign(document.createElement("p"), { className: "alert", role: "alert" });
  alert.textContent = message;
  panel.prepend(alert);
  alert.scrollIntoView({ block: "nearest" });
}

// One request at a time: a double click must not take two steps.
async function ask(request, show) {
  if (panel.ariaBusy === "true") return;
  panel.ariaBusy = "true";
  panel.querySelector("[role=alert]")?.remove();
  try {
    const reply = await server.ask(await request());
    if (reply?.html) show(reply.html);
    else complain(reply?.error ?? "The server did not answer. Nothing was lost: try again.");
  } catch (error) {
    complain(error.message);
  } finally {
    panel.ariaBusy = "false";
  }
}

function onPress(press) {
  panel.addEventListener("click", ({ target }) => target.matches("button") && press(target));
  panel.addEventListener("keydown", ({ key, target }) => {
    if (key === "Enter" && target.matches("input")) target.closest(".group")?.querySelector("button")?.click();
  });
}
