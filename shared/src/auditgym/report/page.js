"use strict";
// Documents and replies reach the page only as text nodes.

const PAGE_SIZE = 50;
const RESULTS = {
  "Short of full marks": (episode) => episode.score !== 1,
  Zero: (episode) => episode.score === 0,
  "Errors (no score)": (episode) => episode.score === null,
  "Full marks": (episode) => episode.score === 1,
};

const byId = (id) => document.getElementById(id);
const stored = JSON.parse(byId("index").textContent);
const filters = byId("filters").elements;
const episodes = stored.episodes
  .map(([run, env, taskId, split, index, trial, score, faults, place]) => (
    { run, task: `${env} ${taskId}`, split, index, trial, score, faults, place }
  ))
  .sort((a, b) => (a.score ?? 2) - (b.score ?? 2) || a.index - b.index || a.run - b.run);

let matching = [];
let page = 0;
let selected = null;

function element(tag, className, ...children) {
  const node = document.createElement(tag);
  if (className) node.className = className;
  node.append(...children);
  return node;
}

async function unpack([chunk, position]) {
  let text = byId(`chunk-${chunk}`).textContent;
  if (!text.startsWith("[")) {
    const bytes = Uint8Array.from(atob(text), (character) => character.charCodeAt(0));
    text = await new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).text();
  }
  return JSON.parse(text)[position];
}

function highlighted(text, passages) {
  const spans = passages
    .map((passage) => [text.indexOf(passage), passage.length])
    .filter(([start, length]) => start >= 0 && length)
    .sort((a, b) => a[0] - b[0]);
  const pieces = [];
  let done = 0;
  for (const [start, length] of spans) {
    if (start + length <= done) continue;
    const from = Math.max(start, done);
    pieces.push(text.slice(done, from), element("mark", "", text.slice(from, start + length)));
    done = start + length;
  }
  return [...pieces, text.slice(done)];
}

function show(value, passages = []) {
  if (typeof value === "string") {
    return element(value.includes("\n") ? "pre" : "span", "", ...highlighted(value, passages));
  }
  if (value === null || typeof value !== "object" || !Object.keys(value).length) return JSON.stringify(value);
  const list = element(Array.isArray(value) ? "ol" : "dl");
  for (const [name, member] of Object.entries(value)) {
    const shown = show(member, passages);
    list.append(
      Array.isArray(value) ? element("li", "", shown) : element("div", "", element("dt", "", name), element("dd", "", shown)),
    );
  }
  return list;
}

function runName(episode) {
  const label = `${stored.runs[episode.run]}${episode.trial ? `, trial ${episode.trial + 1}` : ""}`;
  return element("span", `run c${episode.run % stored.colours}`, label);
}

function scoreOf({ score }) {
  return element("b", score === 1 ? "good" : score ? "" : "bad", score === null ? "error" : score.toFixed(3));
}

function played({ actions, replies, rewards, results, error }) {
  const column = element("div", "", element("h4", "", "What the agent did"));
  actions.forEach((action, n) => {
    const result = results[n] ?? {};
    const step = element("div", result.error ? "step refused" : "step");
    step.append(element("b", "", `Step ${n + 1} `), element("small", "", `reward ${rewards[n]}`));
    if (replies[n]) step.append(element("details", "", element("summary", "", "Reply"), element("pre", "", replies[n])));
    step.append(show(action));
    if (Object.keys(result).length) {
      const answer = element("details", "", element("summary", "", "The environment's answer"), show(result));
      answer.open = Boolean(result.error);
      step.append(answer);
    }
    column.append(step);
  });
  if (error) column.append(element("pre", "bad", error));
  return column;
}

function graded(grade) {
  const column = element("div", "answer", element("h4", "", "The right answer"));
  if (!grade) {
    column.append(element("p", "note", "The episode failed before it was graded."));
    return column;
  }
  column.append(show(grade.answer), element("h4", "", "Grade"));
  for (const [name, { earned, possible, reason }] of Object.entries(grade.parts)) {
    const points = element("b", earned < possible ? "bad" : "good", possible ? `${earned} / ${possible}` : earned);
    column.append(element("div", "", points, ` ${name} `, element("small", "", reason)));
  }
  if (grade.cap) column.append(element("p", "bad", `Capped: ${grade.cap}`));
  return column;
}

async function select(episode) {
  selected = episode;
  [...byId("episodes").children].forEach((button, n) => {
    button.setAttribute("aria-current", matching[page * PAGE_SIZE + n] === episode);
  });
  if (!episode) return byId("transcript").replaceChildren(element("p", "note", "No episode matches these filters."));
  const transcript = await unpack(episode.place);
  const task = await unpack(transcript.task);
  if (selected !== episode) return;
  byId("transcript").replaceChildren(
    element("h3", "", scoreOf(episode), ` ${episode.task}, ${episode.split} index ${episode.index} `, runName(episode)),
    element("div", "columns", played(transcript), graded(transcript.grade)),
    element("h4", "", "The task, with the deciding passages marked"),
    show(task, transcript.grade?.evidence),
  );
}

function turnTo(number) {
  page = number;
  const first = page * PAGE_SIZE;
  const listed = matching.slice(first, first + PAGE_SIZE);
  byId("episodes").replaceChildren(...listed.map((episode) => {
    const title = element("span", "", `${episode.task} #${episode.index}`);
    const button = element("button", "", title, scoreOf(episode), runName(episode));
    button.onclick = () => select(episode);
    return button;
  }));
  byId("episodes").scrollTop = 0;
  byId("shown").textContent = listed.length ? `${first + 1} to ${first + listed.length} of ${matching.length}` : "None";
  byId("previous").disabled = !page;
  byId("next").disabled = first + PAGE_SIZE >= matching.length;
  select(listed[0]);
}

function offer(menu, choices) {
  const chosen = menu.value;
  menu.replaceChildren(new Option("All", ""));
  for (const [value, label = value] of choices) menu.append(new Option(label, value, false, String(value) === chosen));
}

function applyFilters() {
  const { run, task, result, fault } = filters;
  const candidates = episodes.filter((episode) => (
    (!run.value || episode.run === Number(run.value))
    && (!task.value || episode.task === task.value)
    && (!result.value || RESULTS[result.value](episode))
  ));
  const counts = new Map();
  for (const name of candidates.flatMap((episode) => episode.faults)) counts.set(name, (counts.get(name) ?? 0) + 1);
  offer(fault, [...counts].sort((a, b) => b[1] - a[1]).map(([name, count]) => [name, `${name} (${count})`]));
  matching = candidates.filter((episode) => !fault.value || episode.faults.includes(fault.value));
  turnTo(0);
}

offer(filters.run, stored.runs.entries());
offer(filters.task, [...new Set(episodes.map((episode) => episode.task))].sort().map((task) => [task]));
offer(filters.result, Object.keys(RESULTS).map((result) => [result]));
byId("filters").onchange = applyFilters;
byId("previous").onclick = () => turnTo(page - 1);
byId("next").onclick = () => turnTo(page + 1);
applyFilters();
