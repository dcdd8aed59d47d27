#include "charts/formats/stepmania/background_changes.h"

#include "engine/base/text.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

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
    {.name = "StretchNormal"},
    {.name = "StretchNoLoop", .motion = Change::Motion::once},
    {.name = "StretchRewind", .motion = Change::Motion::rewind},
    {.name = "StretchPaused", .motion = Change::Motion::paused},
    {.name = "StretchNormalAlignLeft", .placement = Change::Placement::cover_from_left},
    {.name = "StretchNormalRed", .tint = Change::Tint{1, 0, 0, 1}},
    {.name = "StretchNormalGreen", .tint = Change::Tint{0, 1, 0, 1}},
    {.name = "StretchNormalBlue", .tint = Change::Tint{0, 0, 1, 1}},
    {.name = "Centered", .placement = Change::Placement::centred},
    {.name = "UpperLeft", .placement = Change::Placement::upper_left},
    {.name = "Checkerboard1File2x2", .placement = Change::Placement::checkerboard},
    {.name = "Checkerboard2File2x2", .placement = Change::Placement::checkerboard, .takes_second_file = true},
    {.name = "Checkerboard2x2", .placement = Change::Placement::checkerboard, .takes_second_file = true},
    {.name = "Kaleidoscope2x2", .placement = Change::Placement::kaleidoscope},
    {.name = "OverlayAdd", .blend = added},
    {.name = "File1FlashOverlay", .blend = added_flash},
    {.name = "File2Normal", .takes_second_file = true},
    {.name = "File2Flash", .second_blend = flashed, .takes_second_file = true},
    {.name = "Visualization2File", .second_blend = added, .takes_second_file = true},
    {.name = "Visualization2FileFlash", .second_blend = added_flash, .takes_second_file = true},
    {.name = "SongBgWithMovieViz", .second_blend = added, .over_song_background = true},
});

struct NamedTransition {
    std::string_view name;
    Change::Transition transition;
    SongTime length = 1s;
};

constexpr auto transitions = std::to_array<NamedTransition>({
    {"CrossFade", Change::Transition::cross_fade},
    {"CrossFade_Faster", Change::Transition::cross_fade, 750ms},
    {"CrossFade_Fastest", Change::Transition::cross_fade, 500ms},
    {"SlideLeft", Change::Transition::slide_left},
    {"SlideRight", Change::Transition::slide_right},
    {"SlideUp", Change::Transition::slide_up},
    {"SlideDown", Change::Transition::slide_down},
    {"FadeLeft", Change::Transition::wipe_left},
    {"FadeRight", Change::Transition::wipe_right},
    {"FadeUp", Change::Transition::wipe_up},
    {"FadeDown", Change::Transition::wipe_down},
    // These two are named for the line that is left last.
    {"FadeCenterHorizontal", Change::Transition::wipe_inward_vertical},
    {"FadeCenterVertical", Change::Transition::wipe_inward_horizontal},
});

const auto* find_named(const auto& table, std::string_view name) {
    return std::ranges::find_if(table,
                                [&](const auto& entry) { return equal_ignoring_case(entry.name, name); });
}

std::string tint_text(const Change::Tint& tint) {
    return tint == Change().tint ? "" : fmt::to_string(fmt::join(tint, "^"));
}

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

        std::string_view effect_name = fields[field::effect];
        if (effect_name.empty() && !fields[field::loop].empty() && !is_set(field::loop)) {
            effect_name = "StretchNoLoop";
        } else if (effect_name.empty() && is_set(field::rewind)) {
            effect_name = "StretchRewind";
        }
        if (const auto* effect = find_named(effects, effect_name); effect != effects.end()) {
            apply(*effect, fields[field::second_file], change);
        } else if (!effect_name.empty()) {
            file_.not_played(fields[field::effect],
                             "this background effect is unknown, and shows as StretchNormal");
        }

        const bool fades_by_flag = fields[field::transition].empty() && is_set(field::cross_fade);
        const std::string_view transition_name = fades_by_flag ? "CrossFade" : fields[field::transition];
        if (const auto* named = find_named(transitions, transition_name); named != transitions.end()) {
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

std::string background_fields(const BackgroundChange& change, std::string_view file,
                              std::string_view second_file) {
    const auto is_same = [](Change::Blend a, Change::Blend b) {
        return a.additive == b.additive && a.flash == b.flash;
    };
    const auto* effect = std::ranges::find_if(effects, [&](const Effect& each) {
        return each.motion == change.motion && each.placement == change.placement &&
               is_same(each.blend, change.blend) && is_same(each.second_blend, change.second_blend) &&
               (each.takes_second_file || second_file.empty());
    });
    const auto* transition = std::ranges::find_if(transitions, [&](const NamedTransition& each) {
        return each.transition == change.transition && each.length == change.transition_length;
    });
    // The three flags say the same to older versions.
    return fmt::format("{}={:.3f}={:d}={:d}={:d}={}={}={}={}={}", file.empty() ? "songbackground" : file,
                       change.rate, change.transition == Change::Transition::cross_fade,
                       change.motion == Change::Motion::rewind, change.motion != Change::Motion::once,
                       effect == effects.end() ? "" : effect->name, second_file,
                       transition == transitions.end() ? "" : transition->name, tint_text(change.tint),
                       tint_text(change.second_tint));
}

} // namespace tutti::charts::stepmania
