// A character put together from what a mod has: a body, an icon and a colour, each of which may be absent.

#include "engine/graphics/canvas.h"
#include "game/games/funkin/cast/sprite_body.h"

#include <fmt/format.h>

#include <stdexcept>

namespace tutti::games::funkin {
namespace {

/// Mods count on the original game for these, so their absence is no fault.
bool is_stock(std::string_view name) {
    return name == "bf" || name == "gf" || name == "dad" || name == "face";
}

class ModActor final : public Actor {
public:
    ModActor(std::string_view name, const Mark& mark, ModArt& art) : understudy_(make_mascot(name, mark)) {
        const auto attempt = [&](std::string_view part, auto load) {
            try {
                load();
            } catch (const std::runtime_error& error) {
                art.stand_in(fmt::format("the {} \"{:.60}\"", part, name), error.what());
            }
        };
        attempt("character", [&] { load_body(name, mark, art); });
        if (mark.lead && mark.role != charts::Role::dancer) {
            attempt("icon of", [&] { load_icon(name, art); });
        }
    }

    Vec2 aim() const override { return body_ ? body_->aim() : understudy_->aim(); }
    Vec2 feet() const override { return body_ ? body_->bounds().at(0.5F, 1) : understudy_->feet(); }
    float sing_steps() const override { return static_cast<float>(file_.sing_steps); }
    Colour colour() const override {
        return file_.health_colour ? Colour::hex(*file_.health_colour) : understudy_->colour();
    }

    void draw(Canvas& canvas, const Act& act) const override {
        body_ ? body_->draw(canvas, act) : understudy_->draw(canvas, act);
    }

    void draw_icon(Canvas& canvas, bool losing) const override {
        if (icon_ == nullptr) {
            understudy_->draw_icon(canvas, losing);
            return;
        }
        // Icons leave a wide margin around the face.
        constexpr float extent = 1.2F;
        const Vec2 strip = icon_->size().vec();
        const float faces = std::max(std::round(strip.x / strip.y), 1.0F);
        const float width = strip.x / faces;
        canvas.image(*icon_, Rect::around({}, Vec2(width / strip.y, 1) * extent),
                     {.source = {losing && faces > 1 ? width : 0, 0, width, strip.y}});
    }

private:
    engine::Filter filter() const { return file_.smooth ? engine::Filter::linear : engine::Filter::nearest; }

    void load_body(std::string_view name, const Mark& mark, ModArt& art) {
        const std::string path = fmt::format("characters/{}.json", name);
        const std::filesystem::path found = art.folders().find(path);
        if (found.empty()) {
            if (!is_stock(name) && art.folders().has_folder("characters")) {
                throw std::runtime_error(fmt::format("{:.200} was not found", path));
            }
            return;
        }
        file_ = charts::mod::read_character_file(found);
        if (file_.image.empty()) {
            throw std::runtime_error(fmt::format("{} names no \"image\"", path));
        }
        body_.emplace(file_, art.sheet(file_.image, filter()), mark);
    }

    void load_icon(std::string_view name, ModArt& art) {
        const std::string_view icon = file_.icon.empty() ? name : file_.icon;
        const std::string plain = fmt::format("icons/{}", icon);
        const std::string chosen = art.has_picture(plain) ? plain : fmt::format("icons/icon-{}", icon);
        if (art.has_picture(chosen) || (!file_.icon.empty() && !is_stock(icon))) {
            icon_ = &art.picture(chosen, filter());
        }
    }

    std::unique_ptr<Actor> understudy_;
    charts::mod::CharacterFile file_;
    std::optional<SpriteBody> body_;
    const engine::Texture* icon_ = nullptr;
};

} // namespace

std::unique_ptr<Actor> make_actor(std::string_view name, const Mark& mark, ModArt& art) {
    return std::make_unique<ModActor>(name, mark, art);
}

} // namespace tutti::games::funkin
