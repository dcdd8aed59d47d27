#include "charts/formats/stepmania/edit.h"

#include "charts/chart_hash.h"
#include "charts/formats/file_name.h"
#include "charts/formats/stepmania/precedence.h"
#include "charts/formats/stepmania/writer/typed_measures.h"
#include "engine/base/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <map>
#include <tuple>

namespace tutti::charts::stepmania {
namespace {

/// Each song reads every edit of its folder, and the title of every other song.
constexpr std::size_t most_simfiles_beside_edits = 32;

std::vector<std::filesystem::path> files_ending_in(std::string_view extension, const Reach& reach) {
    std::vector<std::filesystem::path> files;
    for (const std::filesystem::path& name : reach.names_with_extension(extension)) {
        if (std::filesystem::path file = reach.song_folder() / name;
            !is_hidden_name(utf8_of(name)) && reach.allows(file)) {
            files.push_back(std::move(file));
        }
    }
    return files;
}

/// The songs of a folder that an edit could belong to.
class Hosts {
public:
    explicit Hosts(const Reach& reach) {
        std::size_t count = 0;
        for (const Dialect* dialect : dialects) {
            count += reach.names_with_extension(dialect->extension).size();
        }
        is_crowded_ = count > most_simfiles_beside_edits;
        if (is_crowded_) {
            return;
        }
        for (const Dialect* dialect : dialects) {
            std::ranges::move(files_ending_in(dialect->extension, reach), std::back_inserter(songs_));
        }
        drop_superseded(songs_);
        for (const std::filesystem::path& song : songs_) {
            by_name_.try_emplace(title_key(utf8_of(song.stem())), song);
            for (const std::string& key : title_keys_of(song)) {
                by_name_.try_emplace(key, song);
            }
        }
        if (!songs_.empty()) {
            by_name_.try_emplace(title_key(folder_name_of(songs_.front())), songs_.front());
        }
    }

    bool has(const std::filesystem::path& simfile) const {
        return std::ranges::count(songs_, simfile.filename(), &std::filesystem::path::filename) > 0;
    }

    /// The only song, or the one that the edit names. Throws `Refusal`.
    const std::filesystem::path& of(const Simfile& edit) const {
        if (is_crowded_) {
            throw Refusal(
                fmt::format("it lies among more than {} simfiles; give its song a folder of its own",
                            most_simfiles_beside_edits));
        }
        const std::string song = edit.song().text("song");
        const std::string name = song.empty() ? "its song" : in_quotes(song);
        if (songs_.empty()) {
            throw Refusal(fmt::format("no song lies beside it; move it into the folder of {}", name));
        }
        const auto named = by_name_.find(title_key(song.substr(song.rfind('/') + 1)));
        if (named == by_name_.end() && songs_.size() > 1) {
            throw Refusal("several songs lie beside it, and its #SONG names none of them");
        }
        return named == by_name_.end() ? songs_.front() : named->second;
    }

private:
    std::vector<std::filesystem::path> songs_;
    std::map<std::string, std::filesystem::path> by_name_;
    bool is_crowded_ = false;
};

const ChartText& first_chart_of(const Simfile& edit) {
    if (edit.charts().empty()) {
        throw Refusal("it holds no chart");
    }
    if (edit.charts().size() > 1) {
        edit.not_played(trim(edit.charts()[1].rows), "only the first chart of an edit counts");
    }
    return edit.charts().front();
}

Chart read_edit_chart(const Simfile& edit, SongReader& reader) {
    const ChartText& text = first_chart_of(edit);
    reader.make_room_for(edit);
    std::optional<Chart> chart = reader.read_chart(edit, text);
    if (!chart) {
        throw Refusal("its chart cannot be played");
    }
    chart->difficulty = "Edit";
    chart->tier = Tier::edit;
    return std::move(*chart);
}

/// The same words from the song and from the edit alone, so that the player reads them once.
std::string left_out_words(const Refusal& refusal) {
    return fmt::format("this edit is left out: {}", refusal.what());
}

/// An edit that is opened by itself is its song with that one chart.
Song read_edit(const Source& source, const ReadOptions& /*options*/) {
    try {
        const Simfile edit(source, read_extra_file(source), ssc_dialect);
        first_chart_of(edit);
        const Source host = source.other(Hosts(source.reach()).of(edit));
        std::optional<Simfile> file;
        std::optional<SongReader> reader;
        try {
            reader.emplace(file.emplace(host, host.read_text().value_or(""), *dialect_of(host.path())));
        } catch (const Refusal& refusal) {
            host.error(refusal.offset, refusal.what());
            return {};
        }
        return reader->finish({read_edit_chart(edit, *reader)});
    } catch (const Refusal& refusal) {
        source.error(refusal.offset, left_out_words(refusal));
        return {};
    }
}

} // namespace

void add_edits(const Source& simfile, SongReader& reader, std::vector<Chart>& charts) {
    if (simfile.reach().names_with_extension(".edit").empty()) {
        return;
    }
    const Hosts hosts(simfile.reach());
    if (!hosts.has(simfile.path())) {
        return;
    }
    const auto key_of = [](const Chart& chart) {
        return std::tuple(chart.style, chart.name, hash_of(chart));
    };
    std::map<std::tuple<std::string, std::string, std::string>, std::size_t> places;
    for (std::size_t index = 0; index < charts.size(); ++index) {
        if (charts[index].tier == Tier::edit) {
            places.try_emplace(key_of(charts[index]), index);
        }
    }
    for (const std::filesystem::path& path : files_ending_in(".edit", simfile.reach())) {
        const Source source = simfile.other(path);
        try {
            const Simfile edit(source, read_extra_file(source), ssc_dialect);
            first_chart_of(edit);
            if (hosts.of(edit).filename() != simfile.path().filename()) {
                continue;
            }
            if (charts.size() >= limits::charts_in_file) {
                throw Refusal(fmt::format("its song has {} charts already", limits::charts_in_file));
            }
            Chart chart = read_edit_chart(edit, reader);
            if (const auto [place, is_new] = places.try_emplace(key_of(chart), charts.size()); is_new) {
                charts.push_back(std::move(chart));
            } else {
                source.warning({}, "this edit is left out: the song has the same chart already");
                charts[place->second].files.push_back(path);
            }
        } catch (const Refusal& refusal) {
            source.warning(refusal.offset, left_out_words(refusal));
        }
    }
}

extern const Format edit_format{.name = "edit",
                                .extensions = ".edit",
                                .joins_song = true,
                                .read = read_edit,
                                .write_notes = write_measures};

} // namespace tutti::charts::stepmania
