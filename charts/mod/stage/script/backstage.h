#pragma once

#include "charts/mod/stage/stage_builder.h"
#include "charts/script/sandbox.h"

#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <type_traits>

namespace tutti::charts::mod {

using script::Sandbox;
using script::ScriptScalar;
using script::ScriptValue;

/// The arguments of a call, taken as loosely as Psych Engine takes them.
class Arguments {
public:
    explicit Arguments(std::span<const ScriptValue> values) : values_(values) {}

    bool has(std::size_t index) const { return index < values_.size() && values_[index]; }
    /// Within the range that can be drawn.
    float number(std::size_t index, float fallback = 0) const;
    bool flag(std::size_t index, bool fallback = false) const;
    std::string text(std::size_t index, std::string_view fallback = {}) const;
    /// Text that the script may have joined a number to: what Lua 5.4 spells `tree3.0`, Psych's spells
    /// `tree3`.
    std::string name(std::size_t index) const;
    /// 0xRRGGBB, from text or a number.
    std::uint32_t colour(std::size_t index) const;

private:
    std::span<const ScriptValue> values_;
};

/// What is known of a picture without decoding it.
struct PictureOutline {
    /// Of its first frame.
    StagePoint size;
    std::vector<std::string> frame_names;
};

/// A number that a script can set, and reads as `*value + origin`.
struct Dial {
    float* value = nullptr;
    float origin = 0;
};

/// What the functions of a stage's script share.
class Backstage {
public:
    /// The builder must outlive it.
    Backstage(const StageBuilder& builder, std::filesystem::path script);

    const StageBuilder& builder() const { return builder_; }
    Stage& stage() const { return builder_.stage(); }
    Sandbox& lua() { return lua_; }

    /// Gives the script a function under each of the names. It may return a `ScriptValue`, or nothing.
    template <typename Function>
    void offer(std::initializer_list<const char*> names, Function function) {
        for (const char* name : names) {
            lua_.provide_typed(name, [function](std::span<const ScriptValue> values) -> ScriptValue {
                if constexpr (std::is_void_v<std::invoke_result_t<Function, Arguments>>) {
                    function(Arguments(values));
                    return {};
                } else {
                    return function(Arguments(values));
                }
            });
        }
    }

    /// A sprite or a lead.
    std::optional<PropIndex> index_of(std::string_view tag) const;
    /// Null for a tag that names none. It lasts until the next prop is made.
    Prop* prop(std::string_view tag) const;
    /// Gives the prop its name as a tag, and takes any other of that tag off the stage.
    PropIndex make(Prop prop);
    void forget(std::string_view tag);

    /// For a path such as `wall.scale.x` or `defaultCamZoom`. Its value is null if there is no such number.
    Dial dial(std::string_view path);
    const PictureOutline& outline_of(const Prop& prop);
    /// Of the animation that the prop is playing.
    double frame_count(const Prop& prop);

    /// Each message is kept once, at the line that the script is on.
    void warn(const std::string& message, std::string_view rule, std::optional<int> line = {});
    void skip_function(const std::string& name);
    void skip_property(std::string_view path);

    SongTime now{};
    /// What the camera's zoom returns to.
    float resting_zoom;

private:
    const StageBuilder& builder_;
    std::filesystem::path script_;
    std::map<std::string, PropIndex, std::less<>> tags_;
    std::map<std::pair<std::filesystem::path, bool>, PictureOutline> outlines_;
    /// How far from its spot each lead's own file puts it.
    std::array<StagePoint, lead_count> stances_;
    Sandbox lua_{Sandbox::Dialect::stage};
};

/// `wall.scale.x` is the tag `wall` and the field `scale.x`.
std::pair<std::string_view, std::string_view> tag_and_field(std::string_view path);

void offer_sprite_functions(Backstage& backstage);
void offer_property_functions(Backstage& backstage);

} // namespace tutti::charts::mod
