#include "game/games/funkin/skins/key_sprites.h"

#include "charts/chart.h"
#include "charts/mod/note_style.h"
#include "engine/base/text.h"
#include "game/games/funkin/keys.h"
#include "game/games/funkin/skins/mod_art.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <set>
#include <stdexcept>

namespace tutti::games::funkin {
namespace {

using charts::mod::NoteStyle;
using engine::Filter;

/// The engines' keys are 112 pixels apart. They draw a skin at 0.7 of its size, and pixel art at 6.
constexpr float engine_pitch = 112;
constexpr float smooth_scale = 0.7F / engine_pitch;
constexpr float pixel_scale = 6 / engine_pitch;
constexpr std::string_view old_skin = "NOTE_assets";
constexpr std::string_view usual_skin = "noteSkins/NOTE_assets";
constexpr std::string_view codename_skin = "game/notes/default";
constexpr std::string_view codename_skins = "game/notes/";

/// One of the nine kinds of note that a sheet may have. Forks with more keys name them by letter too.
struct NoteColour {
    std::string_view name;
    char letter;
    std::string_view way;
};
constexpr std::array<NoteColour, 9> note_colours{{{"purple", 'A', "left"},
                                                  {"blue", 'B', "down"},
                                                  {"green", 'C', "up"},
                                                  {"red", 'D', "right"},
                                                  {"white", 'E', "space"},
                                                  {"yellow", 'F', "left"},
                                                  {"violet", 'G', "down"},
                                                  {"black", 'H', "up"},
                                                  {"dark", 'I', "right"}}};
/// Indices into those, by the number of keys.
constexpr std::array<std::string_view, 10> colour_rows{"",      "4",      "03",      "043",      "0123",
                                                       "01423", "023518", "0234518", "01235678", "012345678"};

/// What a tinted sheet's red and blue become, by `Way`.
constexpr std::array<engine::Palette, 4> way_palettes{
    {{.red = Colour::hex(0xC24B99), .blue = Colour::hex(0x3C1F56)},
     {.red = Colour::hex(0x00FFFF), .blue = Colour::hex(0x1542B7)},
     {.red = Colour::hex(0x12FA05), .blue = Colour::hex(0x0A4447)},
     {.red = Colour::hex(0xF9393F), .blue = Colour::hex(0x651038)}}};

KeySprite sprite_of(const Clip& clip, float scale) {
    KeySprite sprite{.frames_per_second = static_cast<float>(clip.frames_per_second()), .scale = scale};
    for (const auto& [texture, frame] : clip.stills()) {
        if (sprite.empty() || texture == sprite.texture) {
            sprite.texture = texture;
            sprite.frames.push_back(*frame);
        }
    }
    return sprite;
}

KeySprite first_named(const Sheet& sheet, std::initializer_list<std::string> prefixes,
                      float scale = smooth_scale) {
    for (const std::string& prefix : prefixes) {
        if (const Clip clip = sheet.clip(prefix); !clip.empty()) {
            return sprite_of(clip, scale);
        }
    }
    return {};
}

/// Cells of one column of a picture that is a grid.
KeySprite cells_of(const Sheet& sheet, Vec2 grid, std::size_t column, std::initializer_list<float> rows,
                   float scale) {
    const Vec2 size = sheet.first_size() / grid;
    KeySprite sprite{.texture = sheet.pages().front().texture, .frames_per_second = 12, .scale = scale};
    for (const float row : rows) {
        sprite.frames.push_back(
            {.source = {size.x * static_cast<float>(column), size.y * row, size.x, size.y}, .size = size});
    }
    return sprite;
}

KeySprites named_sprites(const Sheet& sheet, const NoteColour& colour) {
    const auto after = [](auto start, std::string_view end) { return fmt::format("{}{}", start, end); };
    const auto lit = [&](std::string_view state) {
        return first_named(
            sheet, {after(colour.name, state), after(colour.letter, state), after(colour.way, state)});
    };
    return {.head = first_named(
                sheet, {after(colour.name, "0"), after(colour.letter, "0"), after(colour.name, " alone")}),
            .hold = first_named(sheet, {after(colour.name, " hold piece"), after(colour.letter, " hold"),
                                        after(colour.name, " hold0")}),
            // The original skin misspells its purple, and so do its descendants.
            .hold_end =
                first_named(sheet, {after(colour.name, " hold end"), after(colour.letter, " tail"),
                                    after(colour.name, " tail"),
                                    after(colour.letter == 'A' ? "pruple" : colour.name, " end hold")}),
            .receptor = {first_named(sheet, {after("arrow", to_upper(colour.way))}), lit(" press"),
                         lit(" confirm")}};
}

/// Of what is opaque in an area.
Colour mean_colour(const engine::Image& image, const Rect& area) {
    constexpr int samples = 24;
    const Rect inside = area.intersection(Rect::between({}, image.size.vec() - 1.0F));
    Colour sum;
    for (int sample = 0; sample < samples * samples && !inside.empty(); ++sample) {
        const Vec2 share =
            (engine::PixelSize{sample % samples, sample / samples}.vec() + 0.5F) / float{samples};
        const Vec2 point = inside.at(share.x, share.y);
        const Colour pixel = image.at(static_cast<int>(point.x), static_cast<int>(point.y));
        sum = {sum.r + pixel.r * pixel.a, sum.g + pixel.g * pixel.a, sum.b + pixel.b * pixel.a,
               sum.a + pixel.a};
    }
    return sum.a > 0 ? Colour{sum.r / sum.a, sum.g / sum.a, sum.b / sum.a, 1} : sum;
}

class SkinLoader {
public:
    SkinLoader(const charts::Chart& chart, ModArt& art) : chart_(chart), art_(art), faces_(chart.lanes) {
        skin_.keys.resize(static_cast<std::size_t>(std::max(chart.lanes.count, 1)));
        skin_.is_pixel = style_ == "pixel";
    }

    ModSkin load() && {
        if (!chart_.cast.characters.empty()) {
            attempt("the note skin", [this] { load_notes(); });
            attempt("the note splashes", [this] { load_splashes(); });
        }
        return std::move(skin_);
    }

    ModSkin load_type(const std::string& image) && {
        attempt("a type of note", [&] { load_named(image); });
        return std::move(skin_);
    }

private:
    template <typename Load>
    void attempt(std::string_view part, Load load_part) {
        try {
            load_part();
        } catch (const std::runtime_error& error) {
            art_.stand_in(part, error.what());
        }
    }

    /// Calls `fill` with the sprites and the way of each lane that is one of the four arrows.
    template <typename Fill>
    void for_each_arrow(Fill fill) {
        for (std::size_t lane = 0; lane < skin_.keys.size(); ++lane) {
            if (const KeyFace& face = faces_.at(static_cast<float>(lane)); face.classic) {
                fill(skin_.keys[lane], static_cast<std::size_t>(face.way));
            }
        }
    }

    std::string first_found(std::initializer_list<std::string> names, std::string_view otherwise = {}) const {
        const auto* found =
            std::ranges::find_if(names, [&](const auto& name) { return art_.has_picture(name); });
        return found != names.end() ? *found : std::string(otherwise);
    }

    std::string_view metadata(std::string_view key) const {
        const auto found = chart_.metadata.find(key);
        return found != chart_.metadata.end() ? std::string_view(found->second) : "";
    }

    void load_notes() {
        const std::string& asked = chart_.cast.note_skin;
        const bool names_skin = !asked.empty() && asked != old_skin && asked != usual_skin;
        const bool names_style = !style_.empty() && style_ != "normal";
        if (names_style && load_style(style_)) {
            return;
        }
        skin_.is_pixel = skin_.is_pixel || has_pixel_stage();
        if (skin_.is_pixel) {
            load_grid(
                first_found({"pixelUI/" + asked, "pixelUI/noteSkins/" + asked,
                             fmt::format("pixelUI/{}", usual_skin), fmt::format("pixelUI/{}", old_skin)}));
        } else if (names_skin) {
            load_named(first_found({asked, "noteSkins/" + asked}, asked));
        } else if (names_style) {
            load_named(first_found({fmt::format("{}-{}", usual_skin, style_), "notes/" + style_},
                                   "noteSkins/" + style_));
        } else if (const std::string usual =
                       art_.folders().nearest_image({usual_skin, old_skin, codename_skin});
                   !usual.empty()) {
            load_named(usual);
        } else {
            load_style("funkin");
        }
    }

    bool has_pixel_stage() const {
        try {
            return charts::mod::is_pixel_stage(art_.folders(), chart_.cast.stage);
        } catch (const std::runtime_error&) {
            // The stage warns of its own file.
            return false;
        }
    }

    void load_named(const std::string& image) {
        const Sheet& sheet = art_.sheet(image, Filter::linear);
        const std::size_t count = skin_.keys.size();
        const std::string_view row = count < colour_rows.size() ? colour_rows.at(count) : "";
        const auto has_head = [&](char digit) {
            return !named_sprites(sheet, note_colours.at(digit - '0')).head.empty();
        };
        if (!has_head('0')) {
            throw std::runtime_error(fmt::format("images/{:.200} has no frame \"purple0\"", image));
        }
        if (count > way_palettes.size() && !row.empty() && std::ranges::all_of(row, has_head)) {
            for (std::size_t lane = 0; lane < count; ++lane) {
                skin_.keys[lane] = named_sprites(sheet, note_colours.at(row[lane] - '0'));
            }
        } else {
            for_each_arrow(
                [&](KeySprites& key, std::size_t way) { key = named_sprites(sheet, note_colours.at(way)); });
        }
        if (!image.starts_with(codename_skins)) {
            tint_notes();
        }
    }

    void load_grid(const std::string& image) {
        if (image.empty()) {
            return;
        }
        const Sheet& notes = whole_picture(image, Filter::nearest);
        const Sheet* ends =
            art_.has_picture(image + "ENDS") ? &whole_picture(image + "ENDS", Filter::nearest) : nullptr;
        for_each_arrow([&](KeySprites& key, std::size_t way) {
            const auto rows = [&](std::initializer_list<float> chosen) {
                return cells_of(notes, {4, 5}, way, chosen, pixel_scale);
            };
            key = {.head = rows({1}), .receptor = {rows({0}), rows({1, 2}), rows({3, 4})}};
            if (ends != nullptr) {
                key.hold = cells_of(*ends, {4, 2}, way, {0}, pixel_scale);
                key.hold_end = cells_of(*ends, {4, 2}, way, {1}, pixel_scale);
            }
        });
        tint_notes();
    }

    const Sheet& whole_picture(const std::string& image, Filter filter) {
        return art_.sheet(charts::mod::as_picture(art_.folders().image(image)), filter);
    }

    bool load_style(std::string_view name) {
        const std::optional<NoteStyle> style = charts::mod::find_note_style(art_.folders(), name);
        if (!style) {
            return false;
        }
        skin_.is_pixel = !style->notes.smooth;
        splashes_ = style->splashes;
        attempt("the receptors", [&] {
            for_each_arrow([&](KeySprites& key, std::size_t way) {
                std::vector<KeySprite> states = sprites_of(style->receptors, way);
                states.resize(key.receptor.size());
                std::ranges::move(states, key.receptor.begin());
            });
        });
        attempt("the sustains", [&] { load_holds(style->holds); });
        for_each_arrow([&](KeySprites& key, std::size_t way) {
            if (std::vector<KeySprite> heads = sprites_of(style->notes, way); !heads.empty()) {
                key.head = std::move(heads.front());
            }
        });
        return true;
    }

    void load_holds(const NoteStyle::Part& part) {
        if (part.image.empty()) {
            return;
        }
        const Sheet& sheet = whole_picture(part.image, part.smooth ? Filter::linear : Filter::nearest);
        const float scale =
            static_cast<float>(part.scale) * (part.scale_is_relative ? smooth_scale : 1 / engine_pitch);
        for_each_arrow([&](KeySprites& key, std::size_t way) {
            key.hold = cells_of(sheet, {8, 1}, 2 * way, {0}, scale);
            key.hold_end = cells_of(sheet, {8, 1}, 2 * way + 1, {0}, scale);
        });
    }

    std::vector<KeySprite> sprites_of(const NoteStyle::Part& part, std::size_t way) {
        constexpr float usual_width = 104;
        std::vector<KeySprite> sprites;
        if (part.image.empty() || part.animations.at(way).empty()) {
            return sprites;
        }
        const Sheet& sheet = art_.sheet(part.image, part.smooth ? Filter::linear : Filter::nearest);
        const float unit = part.scale_is_relative ? usual_width / std::max(sheet.first_size().x, 1.0F) : 1;
        for (const charts::mod::AnimationEntry& entry : part.animations.at(way)) {
            const Clip clip = entry.prefix.empty() ? Clip() : sheet.clip(entry);
            sprites.push_back(sprite_of(clip, static_cast<float>(part.scale) * unit / engine_pitch));
            sprites.back().alpha = static_cast<float>(part.alpha);
        }
        return sprites;
    }

    void load_splashes() {
        splashes_ = splashes_ ? splashes_ : charts::mod::find_codename_splashes(art_.folders());
        const bool may_be_masks = !splashes_;
        NoteStyle::Part part = splashes_ ? *splashes_ : psych_splashes();
        part.scale_is_relative = false;
        for_each_arrow([&](KeySprites& key, std::size_t way) {
            key.splashes = sprites_of(part, way);
            std::erase_if(key.splashes, [](const KeySprite& splash) { return splash.empty(); });
        });
        if (may_be_masks && are_masks([](KeySprites& key) {
                return key.splashes.empty() ? nullptr : &key.splashes.front();
            })) {
            for (std::size_t lane = 0; lane < skin_.keys.size(); ++lane) {
                for (KeySprite& splash : skin_.keys[lane].splashes) {
                    splash.palette = palette_of(lane);
                }
            }
        }
    }

    NoteStyle::Part psych_splashes() const {
        NoteStyle::Part part{
            .image = first_found({std::string(metadata("splashskin")), "noteSplashes/noteSplashes",
                                  "noteSplashes", "game/splashes/default"}),
            .alpha = 0.6};
        for (std::size_t way = 0; way < part.animations.size(); ++way) {
            const std::string_view colour = note_colours.at(way).name;
            for (const int kind : {1, 2}) {
                part.animations.at(way).push_back({.prefix = fmt::format("note splash {} {}", colour, kind)});
                part.animations.at(way).push_back({.prefix = fmt::format("note impact {} {}", kind, colour)});
            }
        }
        return part;
    }

    /// A sheet that is meant to be tinted has one colour for all its lanes.
    template <typename Choose>
    bool are_masks(Choose sprite_in) {
        constexpr float tolerance = 0.12F;
        if (metadata("disablenotergb") == "true") {
            return false;
        }
        engine::Image image;
        std::vector<Colour> colours;
        for (KeySprites& key : skin_.keys) {
            if (const KeySprite* sprite = sprite_in(key); sprite != nullptr && !sprite->empty()) {
                if (colours.empty()) {
                    image = art_.pixels_of(*sprite->texture);
                }
                colours.push_back(mean_colour(image, sprite->frames.front().source));
            }
        }
        return colours.size() > 1 && std::ranges::all_of(colours, [&](Colour colour) {
                   return std::hypot(colour.r - colours[0].r, colour.g - colours[0].g,
                                     colour.b - colours[0].b) < tolerance;
               });
    }

    engine::Palette palette_of(std::size_t lane) const {
        const KeyFace& face = faces_.at(static_cast<float>(lane));
        return skin_.keys.size() <= way_palettes.size()
                   ? way_palettes.at(static_cast<std::size_t>(face.way))
                   : engine::Palette{.red = face.colour, .blue = face.colour.darker(0.65F)};
    }

    void tint_notes() {
        if (!are_masks([](KeySprites& key) { return &key.head; })) {
            return;
        }
        for (std::size_t lane = 0; lane < skin_.keys.size(); ++lane) {
            KeySprites& key = skin_.keys[lane];
            // A resting receptor keeps its grey.
            for (KeySprite* sprite :
                 {&key.head, &key.hold, &key.hold_end, &key.receptor[1], &key.receptor[2]}) {
                sprite->palette = palette_of(lane);
            }
        }
    }

    const charts::Chart& chart_;
    ModArt& art_;
    Keys faces_;
    std::string style_ = to_lower(chart_.cast.note_style);
    /// As a file describes them.
    std::optional<NoteStyle::Part> splashes_;
    ModSkin skin_;
};

} // namespace

ModSkin load_mod_skin(const charts::Chart& chart, ModArt& art) {
    return SkinLoader(chart, art).load();
}

std::map<std::string, ModSkin> load_type_skins(const charts::Chart& chart, ModArt& art) {
    constexpr std::size_t most_types = 256;
    std::set<std::string> types;
    for (const charts::NoteDetails& details : chart.details) {
        if (!details.variant.empty() && types.size() < most_types && !chart.cast.characters.empty()) {
            types.insert(details.variant);
        }
    }
    std::map<std::string, ModSkin> skins;
    for (const std::string& type : types) {
        if (const std::string image = std::string(codename_skins) + type; art.has_picture(image)) {
            if (ModSkin skin = SkinLoader(chart, art).load_type(image); !skin.keys.front().head.empty()) {
                skins.emplace(type, std::move(skin));
            }
        }
    }
    return skins;
}

} // namespace tutti::games::funkin
