// The practice screen's tools for authors: tapping a part in, the flat view, and findings.

#include "charts/formats/formats.h"
#include "charts/formats/output.h"
#include "engine/base/same_file.h"
#include "engine/base/text.h"
#include "game/app/practice/practice_screen.h"
#include "game/ui/figures.h"

#include <fmt/format.h>

namespace tutti::app {

void PracticeScreen::toggle_recording(Transport& transport) {
    view_.recording = !view_.recording;
    if (!view_.recording) {
        transport.pause();
        return;
    }
    show_flat_view(true);
    if (transport.stage().setup().options.autoplay) {
        transport.set_autoplay(false);
    }
    const Loop& loop = transport.loop();
    const bool from_the_top =
        loop.from || loop.to || transport.stage().time() >= transport.stage().end_time();
    from_the_top ? transport.restart() : transport.run_up_to(transport.stage().time());
    recorder_.begin_round();
    say(loop.to ? "Recording: each round that you play replaces the last" : "Recording: play the part");
}

Recorder::Grid PracticeScreen::grid(const Transport& transport) const {
    return {transport.chart(), snap(), take_loop_};
}

void PracticeScreen::record(const play::Input& input, const Transport& transport) {
    if (view_.recording && transport.judging() && input.kind != play::InputKind::touch_move) {
        take_loop_ = transport.loop();
        recorder_.hear(input, grid(transport), transport.stage().setup().options.mirror);
        snap_take(transport);
    }
}

void PracticeScreen::follow_take(const Transport& transport) {
    const stage::Stage& stage = transport.stage();
    if (!view_.recording || !transport.judging()) {
        recorder_.let_go();
    } else if (recorder_.follow(stage.time(), stage.setup().options.rate)) {
        snap_take(transport);
    }
}

void PracticeScreen::snap_take(const Transport& transport) {
    view_.take = std::make_shared<const TappedPart>(recorder_.snapped(grid(transport)));
}

void PracticeScreen::copy_take(Transport& transport) {
    if (view_.take->notes.empty()) {
        say("There is no take yet: record one");
        return;
    }
    if (view_.recording) {
        toggle_recording(transport);
    }
    const stage::PlaySetup& setup = transport.stage().setup();
    const charts::Format* format =
        view_.survey->format != nullptr ? view_.survey->format : charts::format_named(setup.song->format);
    if (format == nullptr || format->write_notes == nullptr) {
        say(fmt::format("Tutti cannot spell notes as {}: convert the chart to another format",
                        format != nullptr ? format->name : "this"));
        return;
    }
    try {
        shell_.window().set_clipboard(format->write_notes(setup.written_chart(), view_.take->notes));
        say(fmt::format("Copied {} as {}, from bar {}", ui::counted(view_.take->notes.size(), "note"),
                        format->name, bar_of(setup.chart().tempo, view_.take->notes.front().time).number));
    } catch (const charts::ConvertError& error) {
        say(fmt::format("Not copied: {}", error.what()));
    }
}

void PracticeScreen::show_flat_view(bool shown) {
    view_.flat = shown;
    view_.inspecting = view_.inspecting && (!shown || layout().has_room_for_both);
}

void PracticeScreen::show_inspector(bool shown) {
    view_.inspecting = shown;
    view_.flat = view_.flat && (!shown || layout().has_room_for_both);
}

void PracticeScreen::follow_flat_view(const Transport& transport) {
    if (view_.flat && survey_.value()->setup.song) {
        const Passage::Order wanted{survey_.value(), view_.flat_shape(layout()), transport.stage().time()};
        // One at a time, or a drag would cancel each before it is done.
        if (!passage_.busy() && !passage_.value()->order.serves(wanted)) {
            passage_.request([wanted] { return passage_of(wanted); });
        }
    }
    if (passage_.poll()) {
        stir();
    }
    if (place_.poll()) {
        copy_place(*place_.value());
    }
}

bool PracticeScreen::handle_flat_pointer(const PointerEvent& pointer, const PracticeLayout& parts,
                                         Transport& transport) {
    const stage::Stage& stage = transport.stage();
    const FlatShape shape = view_.flat_shape(parts);
    if (!flat_grip_ && pointer.phase == PointerPhase::down && parts.flat.contains(pointer.position)) {
        flat_grip_ = {pointer.pointer, pointer.position, stage.time()};
    }
    if (!flat_grip_ || flat_grip_->pointer != pointer.pointer || pointer.phase == PointerPhase::hover) {
        return false;
    }
    FlatGrip& grip = *flat_grip_;
    const float pulled = (pointer.position.y - grip.position.y) / parts.scale;
    grip.moved |= std::abs(pulled) > 6;
    if (grip.moved) {
        transport.pause();
        transport.go_to(grip.time +
                        from_seconds((shape.upward ? pulled : -pulled) / shape.units_per_second()));
    }
    if (pointer.phase == PointerPhase::up) {
        if (!grip.moved) {
            click_flat_view(grip, shape, transport);
        }
        flat_grip_.reset();
    }
    return true;
}

void PracticeScreen::click_flat_view(const FlatGrip& grip, const FlatShape& shape, Transport& transport) {
    const std::shared_ptr<const Survey>& survey = view_.passage->order.survey;
    const std::optional<FlatTarget> target = target_at(*view_.passage, shape, grip.time, grip.position);
    if (!target && !transport.judging()) {
        const FlatGeometry geometry(transport.stage().setup(), shape, grip.time);
        transport.go_to(
            nearest_line(transport.chart().tempo, geometry.time_at(grip.position.y / shape.scale), snap()));
    } else if (target && target->landmark != nullptr && target->landmark->kind == Landmark::Kind::finding) {
        show_finding(survey, target->landmark->index);
        copy_place(place_of(survey->findings.list[target->landmark->index]));
    } else if (target && target->file < survey->setup.chart().files.size()) {
        place_.request([survey, file = target->file, source = target->source] {
            return survey->place_of(file, source);
        });
    }
}

void PracticeScreen::copy_place(const FilePlace& place) {
    shell_.window().set_clipboard(utf8_of(absolute_path(place.file)) + place.within);
    say(fmt::format("Copied {}{}", utf8_of(place.file.filename()), place.within));
}

void PracticeScreen::show_finding(const std::shared_ptr<const Survey>& survey, std::size_t index) {
    if (!view_.diagnostics || !has_errors(*view_.diagnostics)) {
        show_diagnostics({survey, &survey->findings.list}, index);
    }
}

void PracticeScreen::next_finding(Transport& transport) {
    const Findings& findings = view_.survey->findings;
    if (view_.diagnostics && has_errors(*view_.diagnostics)) {
        show_diagnostics(view_.diagnostics, (view_.diagnostic + 1) % view_.diagnostics->size());
        return;
    }
    if (findings.list.empty()) {
        say(view_.survey->setup.song ? "The check finds nothing wrong" : "The check is still running");
        return;
    }
    const auto later =
        std::ranges::upper_bound(findings.subjects, transport.stage().time(), {}, &Findings::Subject::time);
    const bool goes_on = view_.diagnostics.get() == &findings.list;
    const std::size_t index =
        (goes_on ? view_.diagnostic + 1 : static_cast<std::size_t>(later - findings.subjects.begin())) %
        findings.list.size();
    show_finding(view_.survey, index);
    if (index < findings.subjects.size()) {
        transport.pause();
        transport.go_to(findings.subjects[index].time);
    }
}

} // namespace tutti::app
