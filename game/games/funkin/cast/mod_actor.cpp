// A character put together from what a mod has: a body, an icon and a colour, each of which may be absent.

#include "game/games/funkin/cast/icon.h"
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
    Vec2 feet() const override { return body_ ? body_->feet() : understudy_->feet(); }
    float sing_steps() const override { return static_cast<float>(file_.sing_steps); }
    Colour colour() const override {
        return file_.health_colour ? Colour::hex(*file_.health_colour) : understudy_->colour();
    }

    void draw(Canvas& canvas, const Act& act) const override {
        body_ ? body_->draw(canvas, act) : understudy_->draw(canvas, act);
    }

    void draw_icon(Canvas& canvas, Mood mood) const override {
        icon_ ? icon_->draw(canvas, mood) : understudy_->draw_icon(canvas, mood);
    }

private:
    void load_body(std::string_view name, const Mark& mark, ModArt& art) {
        const charts::mod::ModFolders& folders = art.folders();
        if (const std::filesystem::path found = charts::mod::find_character_file(folders, name);
            !found.empty()) {
            file_ = charts::mod::read_character_file(found);
            body_.emplace(file_, art, mark);
        } else if (!is_stock(name) && folders.has_folder("characters")) {
            art.throw_not_found(fmt::format("characters/{}.json", name));
        } else if (!is_stock(name) && folders.has_folder("data/characters")) {
            art.throw_not_found(fmt::format("data/characters/{}.json or .xml", name));
        }
    }

    void load_icon(std::string_view name, ModArt& art) {
        const std::string_view icon = file_.icon.empty() ? name : file_.icon;
        if (const std::string image = Icon::image_of(icon, art); !image.empty()) {
            icon_.emplace(image, file_, art);
        } else if (!file_.icon.empty() && !is_stock(icon)) {
            art.throw_not_found(fmt::format("images/icons/icon-{}.png", icon));
        }
    }

    std::unique_ptr<Actor> understudy_;
    charts::mod::CharacterFile file_;
    std::optional<SpriteBody> body_;
    std::optional<Icon> icon_;
};

} // namespace

std::unique_ptr<Actor> make_actor(std::string_view name, const Mark& mark, ModArt& art) {
    return std::make_unique<ModActor>(name, mark, art);
}

} // namespace tutti::games::funkin
