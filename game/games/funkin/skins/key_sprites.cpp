#include "game/games/funkin/skins/key_sprites.h"

#include "charts/chart.h"
#include "charts/mod/note_style.h"
#include "engine/base/text.h"
#include "game/games/funkin/keys.h"
#include "game/games/funkin/skins/key_tints.h"
#include "game/games/funkin/skins/mod_art.h"
#include "game/games/funkin/skins/sheet_sprites.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <stdexcept>

namespace tutti::games::funkin {
namespace {

using charts::mod::NoteStyle;
using engine::Filter;

constexpr std::string_view old_skin = "NOTE_assets";
constexpr std::string_view usual_skin = "noteSkins/NOTE_assets";
constexpr std::string_view codename_skin = "game/notes/default";
constexpr std::string_view codename_skins = "game/notes/";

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
        if (count > classic_keys && !row.empty() && std::ranges::all_of(row, has_head)) {
            for (std::size_t lane = 0; lane < count; ++lane) {
                skin_.keys[lane] = named_sprites(sheet, note_colours.at(row[lane] - '0'));
            }
        } else {
            for_each_arrow(
                [&](KeySprites& key, std::size_t way) { key = named_sprites(sheet, note_colours.at(way)); });
        }
        if (!image.starts_with(codename_skins) && may_tint()) {
            tint_notes(skin_.keys, faces_, art_);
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
        if (may_tint()) {
            tint_notes(skin_.keys, faces_, art_);
        }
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
            // V-Slice never shows the last tenth of a smooth end, and pictures have stray pixels there.
            engine::AtlasFrame& end = key.hold_end.frames.front();
            end.source.height = end.size.y *= part.smooth ? 0.9F : 1;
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
        if (may_be_masks && may_tint()) {
            tint_splashes(skin_.keys, faces_, art_);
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

    bool may_tint() const { return metadata("disablenotergb") != "true"; }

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
