// Only the browser knows the address for sure: a proxy may change the scheme, the host and the prefix.
const address = location.origin + location.pathname.replace(/\/web\/?$/, "");
panel.querySelectorAll(".address").forEach((each) => (each.textContent = address));
panel.querySelector("a").href = `${address}/docs`;

onPress(async (button) => {
  const snippet = button.closest("section").querySelector("pre");
  getSelection().selectAllChildren(snippet);
  try {
    await navigator.clipboard.writeText(snippet.textContent);
    button.textContent = "Copied";
  } catch {
    button.textContent = "Selected: now copy it"; // plain HTTP and some frames have no clipboard
  }
});
