// Fills overlay.html from now-playing.js, which Tutti keeps beside it. Any element may be taken out of the page.
// A title is whatever a chart's author typed, so text goes in only through textContent.
"use strict";

/**
 * @typedef {object} Chart
 * @property {string} title
 * @property {string} artist
 * @property {string} difficulty
 * @property {number} level
 *
 * @typedef {object} Play
 * @property {"idle" | "next" | "playing" | "paused" | "results" | "stopped"} state
 * @property {number} position In seconds.
 * @property {number} length In seconds.
 * @property {number} score
 * @property {number} combo
 * @property {number} accuracy From 0 to 1.
 * @property {number} life From 0 to 1.
 * @property {string} game
 * @property {string} game_title
 * @property {Record<string, number>} judgements
 * @property {Record<string, string>} judgement_names
 * @property {string} jacket
 * @property {string} jacket_id
 * @property {Chart | null} next
 */

(() => {
  const refreshMilliseconds = 250;

  /** @param {string} id */
  const part = (id) => document.getElementById(id) ?? document.createElement("div");

  /** @param {number} seconds */
  const clock = (seconds) => `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, "0")}`;

  /** @param {(string | undefined)[]} parts */
  const dotted = (...parts) => parts.filter(Boolean).join(" · ");

  /** @param {Chart} chart */
  function difficultyOf({ difficulty, level }) {
    const figure = level === 99 ? "??" : `${Math.floor(level)}${level % 1 > 0 ? "+" : ""}`;
    return level > 0 ? `${difficulty} ${figure}` : difficulty;
  }

  /**
   * Those after a miss, such as holds and mines, show only once there are any.
   * @param {Play} now
   */
  function countsOf({ judgements, judgement_names: names }) {
    const last = Object.keys(judgements).indexOf("miss");
    return Object.entries(judgements)
      .filter(([, count], place) => place <= last || count > 0)
      .map(([key, count]) => {
        const figure = Object.assign(document.createElement("b"), { textContent: String(count) });
        const entry = document.createElement("span");
        entry.append(names[key] ?? key, figure);
        return entry;
      });
  }

  /** @param {Chart & Play} now */
  function show(now) {
    document.body.dataset.state = now.state;
    document.body.dataset.game = now.game;
    part("card").hidden = now.state === "idle" || now.state === "stopped";
    part("next").hidden = now.next === null;

    const texts = {
      title: now.title,
      artist: now.artist,
      difficulty: difficultyOf(now),
      game: dotted(now.game_title, { next: "Starting", paused: "Paused", results: "Result" }[String(now.state)]),
      score: now.score.toLocaleString("en"),
      combo: `${now.combo} combo`,
      // Rounded down, so that only a perfect play has 100.
      accuracy: `${(Math.floor(now.accuracy * 10000 + 1e-6) / 100).toFixed(2)}%`,
      clock: `${clock(now.position)} / ${clock(now.length)}`,
      "next-title": now.next?.title ?? "",
      "next-detail": now.next ? dotted(now.next.artist, difficultyOf(now.next)) : "",
    };
    for (const [id, text] of Object.entries(texts)) {
      part(id).textContent = text;
    }
    part("judgements").replaceChildren(...countsOf(now));
    part("progress").style.width = `${now.length > 0 ? (100 * now.position) / now.length : 0}%`;
    part("life").style.width = `${100 * now.life}%`;
    part("life").classList.toggle("low", now.life < 0.25);

    const jacket = part("jacket");
    const address = `${now.jacket}?${now.jacket_id}`;
    jacket.hidden = now.jacket === "";
    if (!jacket.hidden && jacket.getAttribute("src") !== address) {
      jacket.setAttribute("src", address);
    }
  }

  // A page that is opened as a file may fetch nothing, but it may load a script.
  function refresh() {
    const script = document.createElement("script");
    script.onload = script.onerror = () => {
      script.remove();
      setTimeout(refresh, refreshMilliseconds);
    };
    script.src = `now-playing.js?${Date.now()}`;
    document.head.append(script);
  }

  Object.assign(window, { nowPlaying: show });
  refresh();
})();
