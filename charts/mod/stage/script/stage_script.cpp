#include "charts/mod/stage/script/stage_script.h"

#include "charts/chart.h"
#include "charts/limits.h"
#include "charts/mod/stage/script/motions.h"
#include "charts/note_stream.h"
#include "engine/base/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <iterator>
#include <utility>

namespace tutti::charts::mod {
namespace {

using script::ScriptError;

constexpr double script_rate = 60;
constexpr int countdown_beats = 5;
constexpr SongTime longest_script = std::chrono::minutes(30);
constexpr SongTime script_outro = std::chrono::seconds(30);
/// Of the history: poses, and places in orders.
constexpr std::size_t most_recorded_bytes = std::size_t{64} << 20U;
/// Props looked at and motions moved, over all steps.
constexpr std::size_t most_stage_work = 20'000'000;
/// Of each kind, in one step.
constexpr int most_calls_at_once = 64;
/// A function that has run away this often is not called again.
constexpr int most_runaways = 3;

/// Moves the song's clock, and tells the script what happens in the song.
class Prompter {
public:
    Prompter(const std::filesystem::path& script, const Chart& chart, const StageBuilder& builder)
        : chart_(chart), backstage_(builder, script), motions_(backstage_), notes_(*chart.notes) {
        offer_sprite_functions(backstage_);
        offer_property_functions(backstage_);
        backstage_.offer({"close"}, [this](const Arguments&) { is_closed_ = true; });
        backstage_.offer({"triggerEvent"}, [this](const Arguments& given) {
            stage_event(given);
            if (std::ssize(waiting_) < most_calls_at_once) {
                waiting_.push_back({"onEvent", {given.text(0), given.text(1), given.text(2)}});
            }
        });
        backstage_.lua().on_unknown_function(
            [this](const std::string& name) { backstage_.skip_function(name); });
    }

    void play(std::string_view source, SongTime until) {
        const SongTime start = std::max(chart_.tempo.time_at(-countdown_beats), -script_outro);
        auto step = static_cast<int>(std::floor(std::min(to_seconds(start), 0.0) * script_rate));
        backstage_.now = from_seconds(step / script_rate);
        guarded("", [&] {
            describe_song();
            backstage_.lua().run(source);
        });
        for (const char* opening : {"onCreate", "onCreatePost", "onStartCountdown", "onCountdownStarted"}) {
            call({opening});
        }
        backstage_.stage().view.latest.zoom = drawable_zoom(backstage_.resting_zoom);
        while (record() && from_seconds(++step / script_rate) <= until && !is_still()) {
            take_step(from_seconds(step / script_rate));
        }
    }

private:
    template <typename Work>
    void guarded(const char* function, Work work) {
        Sandbox& lua = backstage_.lua();
        try {
            lua.renew_allowance();
            work();
        } catch (const ScriptError& error) {
            backstage_.warn(error.what(), "stage-script", error.line);
            runaways_[function] += lua.ran_away() ? 1 : 0;
            is_closed_ = is_closed_ || lua.is_spent();
        }
    }

    bool hears(const char* function) {
        bool is_defined = false;
        if (!is_closed_ && runaways_[function] < most_runaways) {
            guarded(function, [&] { is_defined = backstage_.lua().defines(function); });
        }
        return is_defined;
    }

    void call(const Callback& callback) {
        if (hears(callback.name)) {
            guarded(callback.name, [&] { backstage_.lua().call(callback.name, callback.arguments); });
        }
    }

    void set(const char* name, const ScriptScalar& value) {
        guarded("", [&] { backstage_.lua().set(name, value); });
    }

    /// Plays those of the engine's events that the stage can; the chart's own stay as they are.
    void stage_event(const Arguments& given) {
        if (given.text(0) == "Add Camera Zoom") {
            float& zoom = backstage_.stage().view.latest.zoom;
            zoom = drawable_zoom(zoom + given.number(1, actions::PulseCamera::usual_stage));
        } else if (given.text(0) == "Screen Shake") {
            const std::string shake = given.text(1);
            std::vector<ScriptValue> parts;
            for (const std::string_view part : split(shake, ',')) {
                parts.emplace_back(std::string(trim(part)));
            }
            motions_.shake(Arguments(parts).number(1), Arguments(parts).number(0));
        } else {
            backstage_.skip_function("triggerEvent");
        }
    }

    bool is_still() const {
        const View& view = backstage_.stage().view.latest;
        return is_closed_ && motions_.size() == 0 && view.flash == 0 && view.shake == 0 &&
               view.zoom == drawable_zoom(backstage_.resting_zoom);
    }

    void describe_song() {
        const Stage& stage = backstage_.stage();
        const std::vector<Character>& cast = chart_.cast.characters;
        constexpr std::array<const char*, lead_count> names{"boyfriendName", "dadName", "gfName"};
        constexpr std::array<const char*, lead_count> spots{"Boyfriend", "Opponent", "Girlfriend"};
        for (std::size_t lead = 0; lead < std::min(cast.size(), lead_count); ++lead) {
            set(names[lead], cast[lead].name);
            set(fmt::format("default{}X", spots[lead]).c_str(), stage.spots[lead].place.x);
            set(fmt::format("default{}Y", spots[lead]).c_str(), stage.spots[lead].place.y);
        }
        const std::string folder =
            chart_.files.empty() ? "" : utf8_of(chart_.files.front().parent_path().filename());
        const auto title = chart_.metadata.find("song");
        set("songName", title != chart_.metadata.end() ? title->second : folder);
        set("songPath", folder);
        set("difficultyName", chart_.difficulty);
        set("curStage", chart_.cast.stage);
        set("version", std::string("1.0.4"));
        set("bpm", chart_.tempo.bpm_at({}));
        set("songLength", to_seconds(chart_.notes->summary().last) * 1000);
        set("screenWidth", view_size.x);
        set("screenHeight", view_size.y);
        set("playbackRate", 1.0);
        set("flashingLights", true);
        for (const char* name : {"lowQuality", "isStoryMode", "shadersEnabled", "downscroll", "middlescroll",
                                 "mustHitSection", "gfSection", "inGameOver", "seenCutscene", "botPlay"}) {
            set(name, false);
        }
        for (const char* name :
             {"curStep", "curBeat", "curSection", "curDecStep", "curDecBeat", "score", "misses"}) {
            set(name, 0.0);
        }
        describe_tempo();
    }

    void describe_tempo() {
        if (const double bpm = chart_.tempo.bpm_at(backstage_.now); bpm != std::exchange(bpm_, bpm)) {
            set("curBpm", bpm);
            set("crochet", 60'000 / bpm);
            set("stepCrochet", 15'000 / bpm);
        }
    }

    void take_step(SongTime now) {
        const SongTime elapsed = now - std::exchange(backstage_.now, now);
        std::ranges::move(motions_.advance(elapsed), std::back_inserter(waiting_));
        for (const Callback& callback : std::exchange(waiting_, {})) {
            call(callback);
        }
        if (now == SongTime::zero()) {
            call({"onSongStart"});
        }
        tell_events();
        tell_beats();
        call({"onUpdate", {1 / script_rate}});
        tell_notes();
        call({"onUpdatePost", {1 / script_rate}});
    }

    void tell_beats() {
        constexpr double far = 1e9;
        // A hair early, so that a beat that falls on a step is not rounded past it.
        const double beat = std::clamp(chart_.tempo.beat_at(backstage_.now) + 1e-4, -far, far);
        describe_tempo();
        for (; countdown_ < countdown_beats && beat >= countdown_ + 1 - countdown_beats; ++countdown_) {
            call({"onCountdownTick", {static_cast<double>(countdown_)}});
        }
        if (beat < 0) {
            return;
        }
        set("curDecBeat", beat);
        set("curDecStep", beat * 4);
        const double step = std::floor(beat * 4);
        for (next_step_ = std::max(next_step_, step - most_calls_at_once); next_step_ <= step; ++next_step_) {
            const Bar bar = chart_.tempo.bar_at(next_step_ / 4);
            set("curStep", next_step_);
            set("curBeat", std::floor(next_step_ / 4));
            set("curSection", static_cast<double>(bar.number));
            call({"onStepHit"});
            if (std::fmod(next_step_, 4) == 0) {
                call({"onBeatHit"});
            }
            if (bar.number != std::exchange(bar_, bar.number)) {
                call({"onSectionHit"});
            }
        }
    }

    void tell_events() {
        constexpr std::array<const char*, lead_count> leads{"boyfriend", "dad", "gf"};
        for (; next_event_ < chart_.events.size() && chart_.events[next_event_].time <= backstage_.now;
             ++next_event_) {
            const Event& event = chart_.events[next_event_];
            for (const Action& action : event.actions) {
                const auto* follow = std::get_if<actions::FollowCamera>(&action);
                if (follow != nullptr && static_cast<std::size_t>(follow->character) < lead_count) {
                    set("mustHitSection", follow->character == static_cast<int>(Role::player));
                    set("gfSection", follow->character == static_cast<int>(Role::dancer));
                    call({"onMoveCamera", {std::string(leads[static_cast<std::size_t>(follow->character)])}});
                }
            }
            if (!event.name.empty()) {
                const auto value = [&](std::size_t index) {
                    return index < event.values.size() ? event.values[index] : std::string();
                };
                call({"onEvent", {event.name, value(0), value(1), to_seconds(event.time) * 1000}});
            }
        }
    }

    void tell_notes() {
        for (int told = 0; notes_.peek() != nullptr && notes_.peek()->time <= backstage_.now; notes_.pop()) {
            if (++told > most_calls_at_once) {
                notes_.seek(backstage_.now + SongTime(1));
                return;
            }
            const Note& note = *notes_.peek();
            if (note.kind != NoteKind::mine) {
                call({note.side == 0 ? "goodNoteHit" : "opponentNoteHit",
                      {0.0, double{note.lane}, chart_.details_of(note).variant, false}});
            }
        }
    }

    /// Returns whether there is room for more.
    bool record() {
        Stage& stage = backstage_.stage();
        const std::vector<PropIndex>& order = stage.order.latest;
        for (const PropIndex prop : order) {
            recorded_bytes_ += stage.props[prop].pose.commit(backstage_.now) ? sizeof(Pose) : 0;
        }
        if (stage.order.commit(backstage_.now)) {
            recorded_bytes_ += order.size() * sizeof(PropIndex);
            stage.has_scenery = stage.has_scenery || shows_scenery(stage);
        }
        stage.view.commit(backstage_.now);
        work_ += order.size() + motions_.size();
        const bool has_room = recorded_bytes_ <= most_recorded_bytes && work_ <= most_stage_work;
        if (!has_room) {
            backstage_.warn(fmt::format("the stage stands still from {:.1f} s, as the script moves too much",
                                        to_seconds(backstage_.now)),
                            "stage-script");
        }
        return has_room;
    }

    const Chart& chart_;
    Backstage backstage_;
    Motions motions_;
    NoteStream notes_;
    std::vector<Callback> waiting_;
    std::map<std::string_view, int> runaways_;
    bool is_closed_ = false;
    int countdown_ = 0;
    double bpm_ = 0;
    /// In sixteenth notes.
    double next_step_ = 0;
    long long bar_ = 0;
    std::size_t next_event_ = 0;
    std::size_t recorded_bytes_ = 0;
    std::size_t work_ = 0;
};

} // namespace

void play_stage_script(const std::filesystem::path& script, const Chart& chart, const StageBuilder& builder,
                       std::optional<SongTime> until) {
    Diagnostics diagnostics;
    const Source source(script, diagnostics);
    const std::optional<std::string> text =
        source.open(limits::script_bytes) != nullptr ? source.read_text() : std::nullopt;
    take_problems(diagnostics, builder.stage());
    if (!text) {
        return;
    }
    const SongTime last_event = chart.events.empty() ? SongTime() : chart.events.back().time;
    const SongTime end =
        std::min(std::max({chart.notes->summary().last, chart.lasts_until, last_event}) + script_outro,
                 longest_script);
    Prompter(script, chart, builder).play(*text, std::min(until.value_or(end), end));
}

} // namespace tutti::charts::mod
