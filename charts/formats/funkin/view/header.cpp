#include "charts/formats/funkin/view/header.h"

#include "charts/formats/events/tagged_events.h"
#include "charts/formats/funkin/basics.h"
#include "charts/formats/funkin/mod_audio.h"
#include "charts/formats/funkin/view/packed_note.h"
#include "charts/formats/reach.h"
#include "engine/base/text.h"

#include <fmt/format.h>

#include <algorithm>

namespace tutti::charts::funkin {
namespace {

namespace fs = std::filesystem;

/// The header's paths start at the game's root, which may be a folder above, or long gone.
fs::path find_view_audio(const Reach& reach, std::string_view name) {
    fs::path found;
    for (const fs::path& folder : reach.folders_up()) {
        found = found.empty() ? reach.file(name, folder) : found;
    }
    const std::string_view bare = name.substr(name.find_last_of("/\\") + 1);
    found = found.empty() ? reach.file(bare) : found;
    return found.empty() ? reach.media(bare.substr(0, bare.rfind('.')), MediaKind::audio) : found;
}

double coordinate(std::string_view text, std::string_view axis) {
    constexpr double furthest = 1e5;
    return std::clamp(event_number(text, axis), -furthest, furthest);
}

class HeaderReader {
public:
    HeaderReader(const Source& source, Song& song, Chart& chart)
        : source_(source), song_(song), chart_(chart), text_(source.read_text().value_or("")) {}

    void read() {
        constexpr std::size_t longest_header = 1 << 20;
        if (text_.size() > longest_header) {
            source_.error({}, "a header is at most 1 MiB");
            return;
        }
        std::ranges::replace(text_, '\r', '\n');
        for (const std::string_view untrimmed : split(text_, '\n')) {
            try {
                read_line(trim(untrimmed));
            } catch (const BadEventValue& mistake) {
                source_.error(offset_of(trim(untrimmed)), mistake.what());
            }
        }
        chart_.tempo = TempoMap({{.bpm = bpm_}}, {meter_});
        cast_characters();
        find_audio();
    }

private:
    std::size_t offset_of(std::string_view part) const {
        return static_cast<std::size_t>(part.data() - text_.data());
    }

    void read_line(std::string_view line) {
        const std::size_t colon = line.find(':');
        if (colon != std::string_view::npos) {
            const std::string key = to_lower(trim(line.substr(0, colon)));
            const std::string_view value = trim(line.substr(colon + 1));
            // The tempo under `Game Over:` is that screen's, not the song's.
            const bool is_game_overs = key == "bpm" && last_key_ == "theme";
            last_key_ = key;
            lists_characters_ |= key == "characters";
            if (!value.empty() && !is_game_overs && song_.metadata.emplace(key, value).second) {
                read_field(key, value);
            }
        } else if (lists_characters_ && !line.empty()) {
            read_character_line(line);
        } else if (!line.empty()) {
            source_.warning(offset_of(line), "this line is skipped: a field is written 'Key: value'");
        }
    }

    void read_field(const std::string& key, std::string_view value) {
        if (key == "title") {
            song_.title = value;
        } else if (key == "artist" || key == "arist") {
            song_.artist = value == "N/A" ? "" : value;
        } else if (key == "genre") {
            song_.genre = value;
        } else if (key == "stage") {
            chart_.cast.stage = value;
        } else if (key == "speed") {
            set_speed(chart_, positive_event_number(value, "the speed") * 1000 / pixels_per_second);
        } else if (key == "bpm") {
            bpm_ = event_bpm(value);
        } else if (key == "time signature") {
            const actions::SetSignature signature = parse_signature(value);
            meter_ = {0, static_cast<double>(signature.numerator), signature.denominator};
        } else if (key == "mania") {
            chart_.lanes.count = whole_event_number(value, "the key count", 1, PackedNote::columns);
        } else if (key == "difficulty") {
            read_difficulty(value);
        } else if (key == "instrumental") {
            instrumental_ = value;
        } else if (key == "voices") {
            std::ranges::transform(split(value, ','), std::back_inserter(voices_), trim);
            std::erase(voices_, "");
        }
    }

    void read_difficulty(std::string_view value) {
        if (value.starts_with('#') || parse_number(value)) {
            value.remove_prefix(value.starts_with('#') ? 1 : 0);
            value = view_difficulties.at(
                whole_event_number(value, "the difficulty", 1, view_difficulties.size()) - 1);
        }
        set_difficulty(chart_, std::string(value));
    }

    void read_character_line(std::string_view line) {
        const std::vector<std::string_view> words = split_words(line);
        const std::string first = to_lower(words.front());
        if (first == "pos" || first == "cam") {
            if (words.size() != 3 || listed_.empty()) {
                throw BadEventValue(fmt::format("expected '{} X Y' under a character's name", first));
            }
            (first == "pos" ? listed_.back().position : listed_.back().camera) =
                StagePoint{coordinate(words[1], "X"), coordinate(words[2], "Y")};
            return;
        }
        const std::size_t role_start = line.find_last_of(", \t") + 1;
        const std::string role = to_lower(line.substr(role_start));
        if (role_start == 0 || (role != "player" && role != "enemy" && role != "other")) {
            throw BadEventValue("expected a character's name, then its role: player, enemy or other");
        }
        const std::string_view name = line.substr(0, line.find_last_not_of(", \t", role_start - 1) + 1);
        listed_.push_back({std::string(name), role == "player"
                                                  ? Role::player
                                                  : (role == "enemy" ? Role::opponent : Role::dancer)});
    }

    /// The first of each role takes its place in the cast; the others follow.
    void cast_characters() {
        std::vector<Character>& cast = chart_.cast.characters;
        if (!listed_.empty()) {
            std::ranges::for_each(cast, [](Character& character) { character.name.clear(); });
        }
        for (Character& character : listed_) {
            Character& lead = cast[static_cast<std::size_t>(character.role)];
            (lead.name.empty() ? lead : cast.emplace_back()) = std::move(character);
        }
    }

    void find_audio() {
        if (instrumental_.empty()) {
            chart_.audio = find_stems(source_, {.songs = {song_id(song_.title)}});
        } else {
            add_stem(instrumental_, AudioStem::Part::music);
        }
        if (!voices_.empty()) {
            std::erase_if(chart_.audio,
                          [](const AudioStem& stem) { return stem.part != AudioStem::Part::music; });
        }
        // They are listed by strumline, where the player's is the second; a lone one has every voice.
        for (std::size_t index = 0; index < std::min<std::size_t>(voices_.size(), PackedNote::strumlines);
             ++index) {
            const bool is_players = index == 1 || voices_.size() == 1;
            add_stem(voices_[index],
                     is_players ? AudioStem::Part::player_voice : AudioStem::Part::other_voice);
        }
    }

    void add_stem(std::string_view name, AudioStem::Part part) {
        const fs::path file = find_view_audio(source_.reach(), name);
        if (file.empty()) {
            source_.warning(offset_of(name), fmt::format("cannot find the audio file '{}'", name),
                            "missing-file");
        } else if (std::ranges::find(chart_.audio, file, &AudioStem::file) == chart_.audio.end()) {
            chart_.audio.push_back({.file = file, .part = part});
        }
    }

    const Source& source_;
    Song& song_;
    Chart& chart_;
    std::string text_;
    std::string last_key_;
    bool lists_characters_ = false;
    double bpm_ = usual_bpm;
    Meter meter_;
    std::string_view instrumental_;
    std::vector<std::string_view> voices_;
    std::vector<Character> listed_;
};

} // namespace

void read_view_header(const Source& source, Song& song, Chart& chart) {
    HeaderReader(source, song, chart).read();
}

} // namespace tutti::charts::funkin
