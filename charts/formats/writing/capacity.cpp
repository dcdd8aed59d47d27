#include "charts/formats/writing/capacity.h"

#include "charts/formats/writing/media_copies.h"
#include "charts/formats/writing/scroll_changes.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <numeric>

namespace tutti::charts {
namespace {

bool has_signatures(const TempoMap& tempo) {
    return std::ranges::any_of(tempo.meters(),
                               [](const Meter& meter) { return meter.bar_beats() != Meter().bar_beats(); });
}

void count_timing_losses(const Chart& chart, const Capacity& capacity, Losses& losses) {
    const auto needs = [&](Feature feature, bool is_used, std::string_view loss) {
        losses.lose_if(is_used && !capacity.has(feature), loss);
    };
    const Scroll& scroll = chart.scroll;
    const auto is_stretched = [](const ScrollGroup& group) { return !stretches_of(group.scale).empty(); };
    const auto is_ramp = [](const TempoSegment& segment) { return segment.bpm_per_second != 0; };
    needs(Feature::stops, std::ranges::any_of(chart.tempo.segments(), &TempoSegment::paused),
          "stops leave the beat clock; the notes keep their times");
    needs(Feature::ramps, std::ranges::any_of(chart.tempo.segments(), is_ramp),
          "gradual changes of tempo become steps");
    needs(Feature::signatures, has_signatures(chart.tempo), "time signatures are dropped");
    needs(Feature::speeds, scroll_speeds(scroll, 0).size() > 1, "changes of scroll speed are dropped");
    needs(Feature::jumps, has_jumps(scroll), "jumps of the scroll are dropped");
    needs(Feature::stretches, !stretches_of(scroll.scale).empty(),
          "changes of the notes' spacing are dropped");
    needs(Feature::groups, scroll.groups.size() > 1, "all notes scroll as the first group does");
    losses.lose_if(std::ranges::any_of(scroll.groups, is_stretched),
                   "changes of one group's spacing are dropped");
}

void count_header_losses(const Song& song, const Chart& chart, const Capacity& capacity, Losses& losses) {
    std::vector<std::string_view> lost;
    const auto needs = [&](Feature feature, bool is_used, std::string_view field) {
        if (is_used && !capacity.has(feature)) {
            lost.push_back(field);
        }
    };
    needs(Feature::subtitle, !song.subtitle.empty(), "subtitle");
    needs(Feature::transliteration, !song.title_translit.empty() || !song.artist_translit.empty(),
          "transliteration");
    needs(Feature::genre, !song.genre.empty(), "genre");
    needs(Feature::credit, !song.credit.empty() || !chart.credit.empty(), "credit");
    needs(Feature::origin, !song.origin.empty(), "origin");
    needs(Feature::level, chart.level != 0, "level");
    needs(Feature::chart_name, !chart.name.empty(), "chart's name");
    needs(Feature::colour, song.colour.has_value(), "colour");
    needs(Feature::video_id, !chart.video_id.empty(), "video's id");
    needs(Feature::volume, chart.volume != 1, "volume");
    needs(Feature::preview, song.preview.start.has_value(), "preview");
    needs(Feature::banner, !song.art.banner.empty(), "banner");
    needs(Feature::banner, !song.art.cd_title.empty(), "CD title");
    needs(Feature::banner, !song.art.preview_video.empty(), "preview video");
    losses.lose_if(!lost.empty(), fmt::format("the header loses: {}", fmt::join(lost, ", ")));
}

} // namespace

std::vector<int> lanes_up_to(int most) {
    std::vector<int> counts(static_cast<std::size_t>(most));
    std::iota(counts.begin(), counts.end(), 1);
    return counts;
}

void count_chart_losses(const Song& song, const Chart& chart, const Capacity& capacity, Losses& losses) {
    const auto needs = [&](Feature feature, bool is_used, std::string_view loss) {
        losses.lose_if(is_used && !capacity.has(feature), loss);
    };
    // A video that is also the music shows by itself.
    const auto is_own_picture = [&](const BackgroundChange& change) {
        return !change.file.empty() && !is_standing_background(change) &&
               std::ranges::count(chart.audio, change.file, &AudioStem::file) == 0;
    };
    const auto is_weighted = [](const ComboStep& step) { return step.hit != 1 || step.miss != 1; };
    count_timing_losses(chart, capacity, losses);
    count_header_losses(song, chart, capacity, losses);
    needs(Feature::shared_lanes, chart.lanes.shared && capacity.sides > 1,
          "the second player becomes the opponent");
    needs(Feature::checkpoints, chart.rules == "pump" && !chart.checkpoints.empty(),
          "holds lose their checkpoints");
    needs(Feature::combo_steps, std::ranges::any_of(chart.combo_steps, is_weighted),
          "multipliers of the combo are dropped");
    needs(Feature::strictness, !chart.parameters.empty(), "the chart's own strictness is dropped");
    needs(Feature::early_end, chart.stop.has_value(), "the early end of the song is dropped");
    needs(Feature::labels, !chart.labels.empty(), "labels are dropped");
    needs(Feature::cast, !chart.cast.characters.empty(), "the characters and the stage are dropped");
    needs(Feature::note_skin, !chart.cast.note_skin.empty(), "the note skin is dropped");
    needs(Feature::voices, chart.audio.size() > 1, "the voices are dropped; only the instrumental is copied");
    needs(Feature::keysounds, !chart.keysounds.empty(), "keysounds are dropped");
    needs(Feature::backgrounds, std::ranges::any_of(chart.backgrounds, is_own_picture),
          "background changes are dropped");
}

bool count_note_losses(const Chart& chart, const Note& note, const Capacity& capacity, Losses& losses) {
    const auto needs = [&](Feature feature, bool is_used, std::string_view loss) {
        return losses.lose_if(is_used && !capacity.has(feature), loss);
    };
    if (losses.lose_if(note.side >= capacity.sides, "the notes of other players and opponents are dropped") ||
        needs(Feature::fakes, note.fake, "fake notes are dropped") ||
        needs(Feature::mines, note.kind == NoteKind::mine, "mines are dropped") ||
        needs(Feature::early_notes, note.time < SongTime::zero(),
              "notes before the audio starts are dropped")) {
        return false;
    }
    needs(Feature::lifts, note.kind == NoteKind::lift, "lifts become taps");
    needs(Feature::finale, note.kind == NoteKind::ensemble, "the Ensemble note becomes a tap");
    needs(Feature::rolls, note.roll, "rolls become holds");
    if (note.details == 0 && note.kind != NoteKind::flick && !note.skill) {
        return true;
    }
    const NoteDetails& details = chart.details_of(note);
    const bool is_typed =
        !details.variant.empty() && note.kind != NoteKind::mine && details.visibility == Visibility::always;

    needs(Feature::flicks,
          note.kind == NoteKind::flick || std::ranges::count(details.path, NodeKind::flick, &Node::kind) > 0,
          "flicks become plain notes");
    needs(Feature::wide_flicks, details.width > 1, "wide flicks become one lane wide");
    needs(Feature::skills, note.skill || std::ranges::any_of(details.path, &Node::skill),
          "skill notes become plain notes");
    needs(Feature::fever, details.charge, "notes no longer fill the fever gauge");
    needs(Feature::note_types, is_typed, "notes of other types become plain notes");
    needs(Feature::appearances, details.visibility != Visibility::always, "hidden notes are always drawn");
    needs(Feature::gestures, !is_typed && (details.gesture != Gesture::sing || details.animation != 0),
          "notes lose their animations");
    losses.lose_if(details.colour != 0, "notes lose their colours");
    losses.lose_if(details.speed != 1, "notes lose their own speeds");
    return true;
}

bool is_slide(const Note& note, const NoteDetails& details) {
    return details.path.size() > 1 || (!details.path.empty() && details.path.front().lane != note.lane);
}

} // namespace tutti::charts
