#include "charts/formats/funkin/basics.h"
#include "charts/formats/funkin/codename/song_meta.h"
#include "charts/formats/funkin/codename/strumlines.h"
#include "charts/formats/funkin/convert/writers.h"
#include "charts/formats/funkin/recognise.h"

namespace tutti::charts::funkin {
namespace codename {
namespace {

Song read_chart(const Source& source, const ReadOptions& /*options*/) {
    Strumlines lines(source);
    const std::optional<json::Document> document = lines.parse();
    if (!document) {
        return {};
    }
    const json::Value& root = document->root();
    if (!root["strumLines"].is_array()) {
        source.error(root.offset(), R"(the chart has no list of "strumLines")");
    }
    const Fields fields(source);
    const Place place = place_or_guess(source);

    Song song;
    Chart& chart = song.charts.emplace_back(start_chart(source.path(), "psych"));
    const SongMeta meta(place, root["meta"], chart, source);
    meta.describe(song, chart);
    chart.tempo = meta.tempo();
    chart.audio = meta.find_music(lines.voices());
    add_metadata(chart.metadata, root);
    set_speed(chart, fields.speed(root["scrollSpeed"]));
    chart.cast.stage = fields.text(root["stage"], chart.cast.stage);
    lines.fill_cast(chart.cast);

    const AltSinging alt_singing = read_events(chart, root["events"], lines.sides(), place, source);
    lines.place_notes(chart, root["noteTypes"], alt_singing);
    warn_of_scripted_types(song.charts, source);
    return song;
}

} // namespace
} // namespace codename

extern const Format codename_format{
    .name = "fnf-codename",
    .extensions = ".json",
    .recognises = [](const Candidate& file) { return family_of(file) == JsonFamily::codename; },
    .is_companion = [](std::string_view name) { return name == "meta.json" || name.starts_with("meta-"); },
    .arrange = codename::gather_charts,
    .song_folder_of = codename::song_folder_above,
    .extent = Reach::Extent::mod,
    .read = codename::read_chart,
    .write_notes = write_codename_notes,
};

} // namespace tutti::charts::funkin
