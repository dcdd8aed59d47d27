#include "charts/formats/stepmania/background_changes.h"

#include "engine/base/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <utility>

namespace tutti::charts::stepmania {
namespace {

using Change = BackgroundChange;
using namespace std::chrono_literals;

constexpr std::size_t most_changes = 100'000;

/// The fields of an entry, in their order.
namespace field {
enum : std::size_t {
    beat,
    file,
    rate,
    cross_fade,
    rewind,
    loop,
    effect,
    second_file,
    transition,
    tint,
    second_tint,
    count
};
}
using Fields = std::array<std::string_view, field::count>;

constexpr Change::Blend added{.additive = true};
constexpr Change::Blend flashed{.flash = true};
constexpr Change::Blend added_flash{.additive = true, .flash = true};

struct Effect {
    std::string_view name;
    Change::Motion motion = Change::Motion::loop;
    Change::Placement placement = Change::Placement::cover;
    Change::Blend blend;
    Change::Blend second_blend;
    /// In place of the entry's own.
    std::optional<Change::Tint> tint;
    bool takes_second_file = false;
    /// The entry's file comes second, over the song's background.
    bool over_song_background = false;
};

constexpr auto effects = std::to_array<Effect>({
    {.name = "stretchnormal"},
    {.name = "stretchnoloop", .motion = Change::Motion::once},
    {.name = "stretchrewind", .motion = Change::Motion::rewind},
    {.name = "stretchpaused", .motion = Change::Motion::paused},
    {.name = "stretchnormalalignleft", .placement = Change::Placement::cover_from_left},
    {.name = "stretchnormalred", .tint = Change::Tint{1, 0, 0, 1}},
    {.name = "stretchnormalgreen", .tint = Change::Tint{0, 1, 0, 1}},
    {.name = "stretchnormalblue", .tint = Change::Tint{0, 0, 1, 1}},
    {.name = "centered", .placement = Change::Placement::centred},
    {.name = "upperleft", .placement = Change::Placement::upper_left},
    {.name = "checkerboard1file2x2", .placement = Change::Placement::checkerboard},
    {.name = "checkerboard2file2x2", .placement = Change::Placement::checkerboard, .takes_second_file = true},
    {.name = "checkerboard2x2", .placement = Change::Placement::checkerboard, .takes_second_file = true},
    {.name = "kaleidoscope2x2", .placement = Change::Placement::kaleidoscope},
    {.name = "overlayadd", .blend = added},
    {.name = "file1flashoverlay", .blend = added_flash},
    {.name = "file2normal", .takes_second_file = true},
    {.name = "file2flash", .second_blend = flashed, .takes_second_file = true},
    {.name = "visualization2file", .second_blend = added, .takes_second_file = true},
    {.name = "visualization2fileflash", .second_blend = added_flash, .takes_second_file = true},
    {.name = "songbgwithmovieviz", .second_blend = added, .over_song_background = true},
});

struct NamedTransition {
    std::string_view name;
    Change::Transition transition;
    SongTime length = 1s;
};

constexpr auto transitions = std::to_array<NamedTransition>({
    {"crossfade", Change::Transition::cross_fade},
    {"crossfade_faster", Change::Transition::cross_fade, 750ms},
    {"crossfade_fastest", Change::Transition::cross_fade, 500ms},
    {"slideleft", Change::Transition::slide_left},
    {"slideright", Change::Transition::slide_right},
    {"slideup", Change::Transition::slide_up},
    {"slidedown", Change::Transition::slide_down},
    {"fadeleft", Change::Transition::wipe_left},
    {"faderight", Change::Transition::wipe_right},
    {"fadeup", Change::Transition::wipe_up},
    {"fadedown", Change::Transition::wipe_down},
    // These two are named for the line that is left last.
    {"fadecenterhorizontal", Change::Transition::wipe_inward_vertical},
    {"fadecentervertical", Change::Transition::wipe_inward_horizontal},
});

/// `1^0.5^0.75^0.25` or `#ff7fcf3f`, the fourth channel optional. Anything else is white.
Change::Tint tint_of(std::string_view raw) {
    const std::string text = unescaped(raw);
    Change::Tint tint{1, 1, 1, 1};
    if (text.starts_with('#') && (text.size() == 7 || text.size() == 9)) {
        for (std::size_t channel = 0; channel < text.size() / 2; ++channel) {
            std::uint8_t level = 255;
            std::from_chars(&text[1 + 2 * channel], text.data() + 3 + 2 * channel, level, 16);
            tint.at(channel) = static_cast<float>(level) / 255;
        }
    } else if (const auto parts = split(text, '^'); parts.size() == 3 || parts.size() == 4) {
        std::ranges::transform(parts, tint.begin(), [](std::string_view part) {
            return static_cast<float>(std::clamp(parse_number(part).value_or(1), 0.0, 1.0));
        });
    }
    return tint;
}

class ChangeReader {
public:
    ChangeReader(const Simfile& file, const SongFiles& folder, const Art& art, const Timeline& timeline)
        : file_(file), folder_(folder), art_(art), timeline_(timeline) {}

    void read(const Tag& tag, Change::Layer layer) {
        for (std::string_view rest = tag.field(0); !rest.empty();) {
            const Fields fields = take_entry(rest);
            const std::string name = to_lower(fields[field::file]);
            if (name == "-nosongbg-") {
                song_background_returns = false;
            } else if (name.ends_with(".ini") || name.ends_with(".xml")) {
                warn_of_script(fields[field::file]);
            } else if (!name.empty()) {
                changes.push_back(change_of(fields, layer));
            }
            if (changes.size() > most_changes) {
                throw Refusal(fmt::format("the file has more than {} background changes", most_changes));
            }
        }
        folder_.warn_missing(missing_, tag.name);
        missing_.clear();
    }

    std::vector<Change> changes;
    bool song_background_returns = true;

private:
    Fields take_entry(std::string_view& rest) const {
        Fields fields;
        char separator = '=';
        for (std::size_t index = 0; separator == '='; ++index) {
            rest = trim(rest);
            const bool is_file = index == field::file || index == field::second_file;
            const std::size_t end =
                std::min(rest.find_first_of(",=", is_file ? known_name_length(rest) : 0), rest.size());
            if (index < fields.size()) {
                fields[index] = trim(rest.substr(0, end));
            }
            separator = end < rest.size() ? rest[end] : ',';
            rest.remove_prefix(std::min(end + 1, rest.size()));
        }
        return fields;
    }

    /// A name may hold separators if the folder has a file of that name.
    std::size_t known_name_length(std::string_view text) const {
        std::size_t longest = 0;
        for (const std::string_view name : folder_.reach().names_with_separators()) {
            if (equal_ignoring_case(text.substr(0, name.size()), name)) {
                longest = std::max(longest, name.size());
            }
        }
        return longest;
    }

    Change change_of(const Fields& fields, Change::Layer layer) {
        const double beat = file_.number(fields[field::beat]);
        Change change{.time = timeline_.time_at(row_of(beat)),
                      .layer = layer,
                      .file = picture_named(fields[field::file]),
                      .tint = tint_of(fields[field::tint]),
                      .second_tint = tint_of(fields[field::second_tint])};
        if (!fields[field::rate].empty()) {
            constexpr double fastest_rate = 100;
            change.rate = std::clamp(file_.number(fields[field::rate]), 0.0, fastest_rate);
        }
        const auto is_set = [&](std::size_t flag) { return parse_number(fields[flag]).value_or(0) != 0; };

        std::string effect_name = to_lower(fields[field::effect]);
        if (effect_name.empty() && !fields[field::loop].empty() && !is_set(field::loop)) {
            effect_name = "stretchnoloop";
        } else if (effect_name.empty() && is_set(field::rewind)) {
            effect_name = "stretchrewind";
        }
        if (const auto* effect = std::ranges::find(effects, effect_name, &Effect::name);
            effect != effects.end()) {
            apply(*effect, fields[field::second_file], change);
        } else if (!effect_name.empty()) {
            file_.not_played(fields[field::effect],
                             "this background effect is unknown, and shows as StretchNormal");
        }

        const bool fades_by_flag = fields[field::transition].empty() && is_set(field::cross_fade);
        const std::string transition_name = fades_by_flag ? "crossfade" : to_lower(fields[field::transition]);
        if (const auto* named = std::ranges::find(transitions, transition_name, &NamedTransition::name);
            named != transitions.end()) {
            change.transition = named->transition;
            change.transition_length = named->length;
        } else if (!transition_name.empty()) {
            file_.not_played(fields[field::transition],
                             "this background transition is unknown, and shows as a cut");
        }
        return change;
    }

    void apply(const Effect& effect, std::string_view second_file, Change& change) {
        change.motion = effect.motion;
        change.placement = effect.placement;
        change.blend = effect.blend;
        change.second_blend = effect.second_blend;
        change.tint = effect.tint.value_or(change.tint);
        if (effect.over_song_background) {
            change.second_file = std::exchange(change.file, art_.background);
        } else if (effect.takes_second_file) {
            change.second_file = picture_named(second_file);
        }
    }

    void warn_of_script(std::string_view name) const {
        file_.not_played(name, "scripts in backgrounds and foregrounds are not run, and show nothing");
    }

    /// Empty for the song's own background, which also stands in for what is missing.
    std::filesystem::path picture_named(std::string_view name) {
        if (equal_ignoring_case(name, "-random-")) {
            file_.not_played(name, "there are no random movies, so the song's own background shows");
            return {};
        }
        if (name.empty() || equal_ignoring_case(name, "songbackground")) {
            return {};
        }
        const auto [entry, is_new] = pictures_.try_emplace(name);
        if (is_new) {
            entry->second = search_for(name);
        }
        return entry->second;
    }

    std::filesystem::path search_for(std::string_view name) {
        if (std::filesystem::path file = folder_.find(name); !file.empty()) {
            const MediaKind kind = media_kind(file);
            if (kind == MediaKind::image || kind == MediaKind::video) {
                return file;
            }
            warn_of_script(name);
            return {};
        }
        const std::filesystem::path subfolder = folder_.reach().folder(unescaped(name));
        if (subfolder.empty()) {
            missing_.push_back(name);
            return {};
        }
        // The images beside a script are its sprites, and would cover the screen.
        for (const std::string_view script : {"default.lua", "default.xml", "BGAnimation.ini"}) {
            if (!folder_.reach().file(script, subfolder).empty()) {
                warn_of_script(name);
                return {};
            }
        }
        std::map<std::string, std::filesystem::path> by_name;
        for (const MediaKind kind : {MediaKind::image, MediaKind::video}) {
            if (const auto& files = folder_.reach().candidates(kind, subfolder); !files.empty()) {
                by_name.emplace(to_lower(utf8_of(files.front().filename())), files.front());
            }
        }
        return by_name.empty() ? std::filesystem::path{} : by_name.begin()->second;
    }

    const Simfile& file_;
    const SongFiles& folder_;
    const Art& art_;
    const Timeline& timeline_;
    std::map<std::string_view, std::filesystem::path> pictures_;
    std::vector<std::string_view> missing_;
};

} // namespace

std::vector<BackgroundChange> read_background_changes(const Simfile& file, const SongFiles& folder,
                                                      const Art& art, const Timeline& song_timeline,
                                                      SongTime song_end) {
    ChangeReader reader(file, folder, art, song_timeline);
    for (const Tag& tag : file.song().all) {
        if (tag.name == "bgchanges" || tag.name == "bgchanges1" || tag.name == "animations") {
            reader.read(tag, Change::Layer::back);
        } else if (tag.name == "bgchanges2") {
            reader.read(tag, Change::Layer::second);
        } else if (tag.name == "fgchanges") {
            reader.read(tag, Change::Layer::front);
        } else if (tag.name.starts_with("bgchanges") && !tag.field(0).empty()) {
            file.not_played(tag.value, "layers of background after #BGCHANGES2 are not shown");
        }
    }
    std::vector<Change> changes = std::move(reader.changes);
    const auto is_back = [](const Change& change) { return change.layer == Change::Layer::back; };
    if (std::ranges::none_of(changes, is_back)) {
        std::vector<std::filesystem::path> movies = folder.reach().candidates(MediaKind::video);
        std::erase(movies, art.preview_video);
        std::erase(movies, art.banner);
        if (movies.size() == 1) {
            changes.push_back(
                {.time = song_timeline.time_at(0), .file = movies[0], .motion = Change::Motion::once});
        }
    } else if (reader.song_background_returns && std::ranges::none_of(changes, [&](const Change& change) {
                   return is_back(change) && change.time >= song_end;
               })) {
        changes.push_back({.time = song_end});
    }
    std::ranges::stable_sort(changes, {}, &Change::time);
    return changes;
}

} // namespace tutti::charts::stepmania
