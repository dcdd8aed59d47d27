// A mod's own notes, from a Sparrow atlas.

#include "charts/chart.h"
#include "engine/base/text.h"
#include "engine/graphics/canvas.h"
#include "game/games/funkin/skins/key_art.h"
#include "game/games/funkin/skins/mod_art.h"

#include <fmt/format.h>

#include <stdexcept>

namespace tutti::games::funkin {
namespace {

using engine::AtlasFrame;

/// A skin is drawn at 0.7 of its size where keys are 112 pixels apart.
constexpr float sheet_pixels_per_key = 112 / 0.7F;
constexpr float receptor_frames_per_second = 24;
/// The skin from before engines tinted their notes, which has its own colours.
constexpr std::string_view old_skin = "NOTE_assets";
constexpr std::string_view usual_skin = "noteSkins/NOTE_assets";

struct SkinColumn {
    std::string_view colour;
    std::string_view way;
    /// What the sheet's red and blue become.
    std::uint32_t body;
    std::uint32_t rim;
};
constexpr std::array<SkinColumn, 4> skin_columns{{{"purple", "left", 0xC24B99, 0x3C1F56},
                                                  {"blue", "down", 0x00FFFF, 0x1542B7},
                                                  {"green", "up", 0x12FA05, 0x0A4447},
                                                  {"red", "right", 0xF9393F, 0x651038}}};

struct ColumnFrames {
    AtlasFrame head;
    AtlasFrame hold;
    AtlasFrame hold_end;
    /// By `ReceptorState`.
    std::array<std::vector<AtlasFrame>, 3> receptor;
};

ColumnFrames frames_of(const engine::SparrowAtlas& atlas, const SkinColumn& column) {
    const auto named = [&](std::string_view start, std::string_view end) {
        const std::string prefix = fmt::format("{}{}", start, end);
        std::vector<AtlasFrame> frames = atlas.animation(prefix);
        if (frames.empty() && prefix == "purple hold end") {
            // The original skin misspells it, and so do its descendants.
            frames = atlas.animation("pruple end hold");
        }
        if (frames.empty()) {
            throw std::runtime_error(fmt::format("its atlas has no frame \"{}\"", prefix));
        }
        return frames;
    };
    return {
        named(column.colour, "0").front(),
        named(column.colour, " hold piece").front(),
        named(column.colour, " hold end").front(),
        {named("arrow", to_upper(column.way)), named(column.way, " press"), named(column.way, " confirm")}};
}

class AtlasKeys final : public KeyArt {
public:
    AtlasKeys(const Sheet::Page& sheet, bool tinted) : texture_(*sheet.texture), tinted_(tinted) {
        for (std::size_t way = 0; way < columns_.size(); ++way) {
            columns_[way] = frames_of(sheet.atlas, skin_columns[way]);
        }
    }

    void draw_receptor(Canvas& canvas, const Piece& piece, ReceptorState state, float age) const override {
        if (!piece.key.classic) {
            others_->draw_receptor(canvas, piece, state, age);
            return;
        }
        const std::vector<AtlasFrame>& frames = column_of(piece).receptor.at(static_cast<std::size_t>(state));
        const float shown = std::min(age * receptor_frames_per_second, static_cast<float>(frames.size() - 1));
        draw_centred(canvas, frames[static_cast<std::size_t>(shown)], piece,
                     state == ReceptorState::resting ? engine::ImageStyle{} : style_of(piece));
    }

    void draw_head(Canvas& canvas, const Piece& piece) const override {
        if (piece.key.classic) {
            draw_centred(canvas, column_of(piece).head, piece, style_of(piece));
        } else {
            others_->draw_head(canvas, piece);
        }
    }

    void draw_sustain(Canvas& canvas, const Piece& piece, std::span<const Vec2> points) const override {
        if (!piece.key.classic || points.front().x != points.back().x || points.size() > 2) {
            others_->draw_sustain(canvas, piece, points);
            return;
        }
        const ColumnFrames& column = column_of(piece);
        const float run = points.back().y - points.front().y;
        const auto placed =
            canvas.transform({.translate = points.front(), .stretch = {1, run < 0 ? -1.0F : 1.0F}});
        const float zoom = piece.spot.size / sheet_pixels_per_key;
        const Vec2 cap = column.hold_end.size * zoom;
        const float body = std::max(std::abs(run) - cap.y, 0.0F);
        const float width = column.hold.size.x * zoom;

        // Stretching the piece's first and last rows would smear in their neighbours on the sheet.
        AtlasFrame middle = column.hold;
        if (!middle.rotated && middle.source.height > 2) {
            middle.source = middle.source.inset(0, 1);
            middle.size.y = middle.source.height;
            middle.offset.y = 0;
        }
        canvas.sprite(texture_, middle, {-width / 2, 0, width, body + 1}, style_of(piece));
        canvas.sprite(texture_, column.hold_end, {-cap.x / 2, body, cap.x, std::abs(run) - body},
                      style_of(piece));
    }

private:
    const ColumnFrames& column_of(const Piece& piece) const {
        return columns_.at(static_cast<std::size_t>(piece.key.way));
    }

    engine::ImageStyle style_of(const Piece& piece) const {
        engine::ImageStyle style{.tint = engine::white.darker(piece.shade)};
        if (tinted_) {
            // The usual green would go with a chroma key.
            const SkinColumn& column = skin_columns.at(static_cast<std::size_t>(piece.key.way));
            style.palette = engine::Palette{.red = piece.keyed ? piece.key.colour : Colour::hex(column.body),
                                            .blue = Colour::hex(column.rim)};
        }
        return style;
    }

    void draw_centred(Canvas& canvas, const AtlasFrame& frame, const Piece& piece,
                      const engine::ImageStyle& style) const {
        const Vec2 size = frame.size * (piece.spot.size / sheet_pixels_per_key);
        canvas.sprite(texture_, frame, Rect::around(piece.spot.centre, size), style);
    }

    const engine::Texture& texture_;
    bool tinted_;
    std::array<ColumnFrames, 4> columns_;
    /// For the keys and slides that the atlas has no picture of.
    std::unique_ptr<KeyArt> others_ = make_drawn_keys(false);
};

/// The atlas that the chart asks for, whether or not it exists; else the mod's usual one; else nothing.
std::string skin_name(const charts::Cast& cast, const ModArt& art) {
    const auto first_found = [&](std::initializer_list<std::string> names, std::string_view otherwise) {
        const auto* found =
            std::ranges::find_if(names, [&](const auto& name) { return art.has_picture(name); });
        return found != names.end() ? *found : std::string(otherwise);
    };
    const std::string style = to_lower(cast.note_style);
    if (style == "pixel") {
        return {};
    }
    if (!cast.note_skin.empty() && cast.note_skin != old_skin && cast.note_skin != usual_skin) {
        return first_found({cast.note_skin, "noteSkins/" + cast.note_skin}, cast.note_skin);
    }
    if (!style.empty() && style != "normal") {
        return first_found({fmt::format("{}-{}", usual_skin, style), "notes/" + style}, "noteSkins/" + style);
    }
    return first_found({std::string(usual_skin), std::string(old_skin)}, "");
}

} // namespace

std::unique_ptr<KeyArt> make_key_art(const charts::Chart& chart, ModArt& art) {
    const std::string name = chart.cast.characters.empty() ? "" : skin_name(chart.cast, art);
    if (!name.empty()) {
        const auto untinted = chart.metadata.find("disablenotergb");
        const bool tinted =
            name != old_skin && (untinted == chart.metadata.end() || untinted->second != "true");
        try {
            return std::make_unique<AtlasKeys>(art.sheet(name, engine::Filter::linear).pages().front(),
                                               tinted);
        } catch (const std::runtime_error& error) {
            art.stand_in(fmt::format("the note skin \"{:.60}\"", name), error.what());
        }
    }
    return make_drawn_keys(equal_ignoring_case(chart.cast.note_style, "pixel"));
}

} // namespace tutti::games::funkin
