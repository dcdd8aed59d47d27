// The practice screen's readings and its step.

#include "game/app/practice/practice_screen.h"

#include "game/stage/preferences.h"
#include "game/ui/figures.h"
#include "game/ui/without_paths.h"

#include <fmt/format.h>

namespace tutti::app {
namespace {

/// Long enough for a chart's own pictures to be decoded after a jump.
constexpr auto stirred_for = 500ms;
constexpr auto message_life = 4s;
constexpr auto warnings_life = 6s;

} // namespace

PracticeScreen::PracticeScreen(ui::Shell& shell, profile::Profile& profile, PracticeOptions options)
    : shell_(shell), profile_(profile), options_(std::move(options)), view_{.watching = options_.watch},
      picture_(shell.drawing()) {
    if (options_.watch) {
        watcher_.emplace(options_.path, options_.read, [this](Reading reading) { post(std::move(reading)); });
        take_deliveries();
    } else {
        Reading reading = options_.read();
        warnings_ = std::move(reading.diagnostics);
        begin(reading.setup.value(), nullptr);
    }
    publish(HostClock::now());
}

void PracticeScreen::leave() {
    watcher_.reset();
    if (transport_) {
        stage::remember_note_speed(shell_, profile_, transport_->stage());
    }
    if (transport_ && options_.on_outcome) {
        options_.on_outcome(transport_->conclude());
    }
    shell_.playback().pause();
}

void PracticeScreen::handle(const InputEvent& event) {
    stir();
    const auto* key = event.as<KeyEvent>();
    const auto* pointer = event.as<PointerEvent>();
    if ((key != nullptr && handle_key(*key)) || (pointer != nullptr && handle_pointer(*pointer)) ||
        handle_pad(event) || !transport_) {
        return;
    }
    if (const auto* wheel = event.as<engine::WheelEvent>()) {
        handle_wheel(*wheel);
    } else if (!options_.watch && transport_->stage().playing() &&
               transport_->stage().loses_its_player(event)) {
        transport_->pause();
    } else if (const auto input = transport_->stage().handle(event, layout().field.size())) {
        record(*input, *transport_);
    }
}

void PracticeScreen::step(HostTime now) {
    take_deliveries();
    const bool surveyed = survey_.poll();
    if (waveform_.poll() || surveyed) {
        stir();
    }
    if (transport_) {
        follow_song(*transport_, now);
        follow_take(*transport_);
        follow_flat_view(*transport_);
    }
    publish(now);
}

ui::Pace PracticeScreen::pace(HostTime now) const {
    if (transport_ && transport_->stage().playing()) {
        return ui::Pace::playing;
    }
    return now < stirred_ + stirred_for ? ui::Pace::animated : ui::Pace::still;
}

void PracticeScreen::post(Reading reading) {
    if (options_.on_reading) {
        options_.on_reading(reading);
    }
    // Making a scene can mean reading a mod's art, which the main thread has no time for.
    if (const std::optional<stage::PlaySetup>& setup = reading.setup) {
        posted_scene_ = shell_.drawing().make<playfields::Scene>(
            setup->song, setup->chart_index, *setup->options.rules.set, setup->playfield().make_playfield,
            posted_scene_.get());
        reading.scene = posted_scene_;
    }
    const std::scoped_lock lock(deliveries_mutex_);
    deliveries_.push_back(std::move(reading));
    engine::Input::wake();
}

void PracticeScreen::take_deliveries() {
    std::vector<Reading> deliveries;
    if (const std::unique_lock lock(deliveries_mutex_, std::try_to_lock); lock) {
        deliveries.swap(deliveries_);
    }
    for (Reading& reading : deliveries) {
        adopt(std::move(reading));
    }
}

void PracticeScreen::adopt(Reading reading) {
    if (reading.setup) {
        warnings_ = reading.diagnostics;
    }
    if (reading.setup && transport_) {
        reload(*reading.setup, std::move(reading.scene));
        view_.edit = reading.edit ? reading.edit : view_.edit;
        const auto bar = reading.edit ? bar_of(transport_->chart().tempo, *reading.edit).number : -1;
        say(bar >= 0 ? fmt::format("Reloaded: first change in bar {}", bar) : "Reloaded");
    } else if (reading.setup) {
        try {
            begin(*reading.setup, std::move(reading.scene));
        } catch (const std::runtime_error& error) {
            reading.diagnostics = {{.file = options_.path, .message = error.what()}};
        }
    }
    // Errors come first, and stay until they are mended.
    std::ranges::stable_sort(reading.diagnostics, std::greater(), &charts::Diagnostic::severity);
    show_diagnostics(reading.diagnostics.empty()
                         ? nullptr
                         : std::make_shared<const DiagnosticList>(std::move(reading.diagnostics)),
                     0);
}

void PracticeScreen::show_diagnostics(std::shared_ptr<const DiagnosticList> diagnostics, std::size_t index) {
    diagnostics_until_ =
        diagnostics && has_errors(*diagnostics) ? HostTime::max() : HostClock::now() + warnings_life;
    view_.diagnostics = std::move(diagnostics);
    view_.diagnostic = index;
    stir();
}

void PracticeScreen::begin(const stage::PlaySetup& setup, std::shared_ptr<playfields::Scene> scene) {
    transport_ =
        std::make_unique<Transport>(shell_, setup, stage::preferences_for(profile_, setup), std::move(scene));
    survey();
    const std::vector<std::string> warnings = transport_->stage().warnings();
    say(!warnings.empty()                         ? ui::without_paths(warnings.front())
        : transport_->stage().audio().is_silent() ? "No music found: playing to a metronome"
                                                  : "F1 lists the keys");
}

void PracticeScreen::reload(const stage::PlaySetup& setup, std::shared_ptr<playfields::Scene> scene) {
    stage::Stage& stage = transport_->stage();
    const bool same_controls = setup.options.playfield == stage.setup().options.playfield &&
                               profile::layout_of(setup.chart()) == profile::layout_of(stage.setup().chart());
    if (!same_controls) {
        stage::remember_note_speed(shell_, profile_, stage);
    }
    transport_->adopt(setup, std::move(scene));
    if (!same_controls) {
        stage::Preferences preferences = stage::preferences_for(profile_, setup);
        // An offset is kept by the chart's hash, which every edit changes.
        preferences.chart_offset = stage.preferences().chart_offset;
        stage.set_preferences(std::move(preferences));
    }
    snap_take(*transport_);
    survey();
}

void PracticeScreen::survey() {
    const stage::Stage& stage = transport_->stage();
    survey_.request([setup = stage.setup(), warnings = warnings_, start = stage.start_time(),
                     end = stage.end_time()] { return survey_of(setup, warnings, start, end); });
    std::vector<engine::Stem> stems = stage.audio().stems(stage.preferences().chart_offset);
    if (!std::ranges::equal(stems, surveyed_tracks_, {}, &engine::Stem::track)) {
        surveyed_tracks_.resize(stems.size());
        std::ranges::transform(stems, surveyed_tracks_.begin(), &engine::Stem::track);
        waveform_.request(
            [stems = std::move(stems)](const std::stop_token& stop) { return waveform_of(stems, stop); });
    }
}

void PracticeScreen::follow_song(Transport& transport, HostTime now) {
    const Transport::Arrival arrival = transport.step(now);
    stage::Stage& stage = transport.stage();
    if (arrival != Transport::Arrival::none && options_.single_take) {
        shell_.close(*this);
    } else if (arrival != Transport::Arrival::none) {
        const play::Tally& tally = stage.session().tally();
        if (stage.setup().is_live() && !view_.recording && tally.max_combo > 0) {
            say(fmt::format("{}, best combo {}", ui::percent_words(tally.accuracy), tally.max_combo));
        }
        if (arrival == Transport::Arrival::loop_end || options_.loop) {
            transport.restart();
            recorder_.begin_round();
        }
        stir();
    } else if (stage.interrupted()) {
        transport.judging() && !options_.watch ? transport.pause() : stage.resume(false);
    }
}

void PracticeScreen::say(std::string message) {
    view_.message = std::make_shared<const std::string>(std::move(message));
    message_until_ = HostClock::now() + message_life;
}

void PracticeScreen::publish(HostTime now) {
    const auto expire = [&](auto& shown, HostTime until) {
        return now > until && std::exchange(shown, nullptr);
    };
    const bool expired =
        expire(view_.message, message_until_) || expire(view_.diagnostics, diagnostics_until_);
    view_.survey = survey_.value();
    view_.waveform = waveform_.value();
    view_.passage = passage_.value();
    view_.taps = taps_.estimate();
    if (transport_) {
        stage::Stage& stage = transport_->stage();
        view_.picture = &stage.picture();
        view_.playing = stage.playing();
        view_.autoplay = stage.setup().options.autoplay;
        view_.recording = view_.recording && !view_.autoplay;
        view_.notes_fall = !stage.setup().playfield().upright || stage.preferences().look.downscroll;
        view_.rate = stage.setup().options.rate;
        view_.note_speed = stage::note_speed_of(stage);
        view_.assists = stage.assists();
        view_.loop = transport_->loop();
    }
    views_.back() = view_;
    views_.publish();
    if (expired) {
        shell_.drawing().request_frame();
    }
}

} // namespace tutti::app
