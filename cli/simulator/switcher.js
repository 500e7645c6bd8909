// The bar that switches place and person, and the links that lead to a place. This is appended to
// the simulator's app.js, whose `state`, `ui`, `timeline` and functions it uses.
{
  const LINK = /^https:\/\/discord\.com\/channels\/(?:\d+|@me)\/(\d+)(?:\/(\d+))?$/;
  const SIGNS = { channel: "#", thread: "↳", threads: "▾", dms: "@" };
  const NOTICE_MS = 4000;

  const element = (tag, className, textContent = "") =>
    Object.assign(document.createElement(tag), { className, textContent });

  const bar = element("header", "switcher");
  const tabs = element("nav", "places");
  const threads = element("div", "thread-menu");
  const person = element("select", "person");
  const welcome = element("p", "welcome");
  const notice = element("p", "notice");
  tabs.ariaLabel = "Places";
  person.ariaLabel = person.title = "Playing as";
  threads.popover = "auto";
  notice.role = "alert";
  bar.append(tabs, threads, person);
  ui.shell.prepend(bar);
  ui.shell.append(notice);
  // These two scroll with the messages, so that a long chat leaves as much room as a short one.
  ui.timeline.prepend(ui.historyOlder);
  ui.timeline.append(ui.historyNewer, welcome);

  let fading;
  const tell = (text, { lasting = false } = {}) => {
    clearTimeout(fading);
    notice.textContent = text;
    if (text && !lasting) fading = setTimeout(tell, NOTICE_MS, "");
  };

  let sought = null;
  const go = (where) => {
    sought = where.message_id ?? null;
    following.bottom = !sought;
    following.paused = Boolean(sought);
    ui.newMessages.hidden = true;
    tell("");
    dispatch("viewer", { viewer_id: person.value, ...where });
  };

  const tab = ({ kind, name, unread }, current) => {
    const button = element("button", `place place-${kind}`);
    button.append(element("span", "place-sign", SIGNS[kind]), element("span", "place-name", name));
    if (unread) button.append(element("span", "place-unread", unread > 9 ? "9+" : unread));
    button.ariaLabel = button.title = unread ? `${name}, ${unread} new` : name;
    button.ariaCurrent = String(current);
    return button;
  };

  const tabTo = (place, here) => {
    const button = tab(place, place.id === here);
    button.addEventListener("click", () => {
      threads.togglePopover(false);
      go({ place_id: place.id });
    });
    return button;
  };

  // Several threads share one tab, which opens their list.
  const tabToList = (listed, here) => {
    const current = listed.find(({ id }) => id === here);
    const unread = listed.reduce((sum, thread) => sum + thread.unread, 0);
    const button = tab({ kind: "threads", name: current?.name ?? "Threads", unread }, !!current);
    button.popoverTargetElement = threads;
    return button;
  };

  let places = [];
  let drawn = "";
  const drawBar = (snapshot) => {
    // Only when it changes: a redrawn tab would lose the press that is on its way.
    const facts = JSON.stringify([snapshot.places, snapshot.channelId, snapshot.viewerId]);
    if (facts === drawn) return;
    drawn = facts;
    places = snapshot.places;
    const all = places.map((place) => tabTo(place, snapshot.channelId));
    const listed = places.slice(1, -1);
    if (listed.length > 1) {
      threads.replaceChildren(...all.splice(1, listed.length, tabToList(listed, snapshot.channelId)));
    }
    tabs.replaceChildren(...all);
    person.replaceChildren(...snapshot.viewers.map(({ id, name }) => new Option(name, id)));
    person.value = snapshot.viewerId;
    ui.channelEmpty.textContent = snapshot.channel.recipient
      ? "Your hand arrives here when a game of Chromeld starts. Type / for the commands."
      : "No messages yet.";
  };

  const drawMessages = renderSnapshot;
  renderSnapshot = (snapshot, ...rest) => {
    welcome.textContent = snapshot.welcome ?? "";
    const isNewTarget = snapshot.targetId !== state.targetId;
    if (!sought && isNewTarget && snapshot.targetId === snapshot.timeline.at(-1)) {
      following.bottom = true;
    }
    drawMessages(snapshot, ...rest);
    drawBar(snapshot);
  };

  const settleScroll = timeline.ready;
  timeline.ready = () => {
    settleScroll();
    if (!sought || state.snapshot?.soughtId !== sought || state.queuedPageIntents.viewer) return;
    const message = ui.messageList.querySelector(`[data-message-id="${sought}"]`);
    if (!message) tell("That message is gone, or is not yours to see.");
    (message ?? ui.messageList).scrollIntoView({ block: message ? "start" : "end" });
    ui.timeline.dispatchEvent(new Event("scroll")); // at once, or the simulator may scroll back
    message?.animate({ background: ["#5865f255", "transparent"] }, 2000);
    sought = null;
    following.resume();
  };

  person.addEventListener("change", () => go({}));

  ui.app.addEventListener("click", (event) => {
    const [, place_id, message_id] = LINK.exec(event.target.closest("a")?.href) ?? [];
    if (!place_id) return;
    event.preventDefault();
    if (places.some(({ id }) => id === place_id)) go({ place_id, message_id });
    else tell("That link leads to a place that you cannot see.");
  });

  // The simulator's own status line is hidden with its toolbar.
  let judged = null;
  let wasCutOff = false;
  new MutationObserver(() => {
    const cutOff = state.closed || ["error", "uncertain"].includes(state.transport.state);
    const { requestId, settlement } = state.lastAction ?? {};
    if (cutOff) tell("The bot has stopped. Run it again, and open its new address.", { lasting: true });
    else if (wasCutOff) tell("");
    else if (requestId && requestId !== judged && settlement !== "settled") {
      tell("That did not go through. Try again.");
    }
    [judged, wasCutOff] = [requestId, cutOff];
  }).observe(ui.action, { childList: true });

  document.title = "Chromatable";
}
