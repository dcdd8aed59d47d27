#include "game/games/funkin/keys.h"

#include "engine/graphics/canvas.h"
#include "game/playfields/columns/layout.h"

namespace tutti::games::funkin {
namespace {

using engine::quarter_turn;

/// A letter a key. LDUR are the arrows and ldur their second set; QPZM point to the corners, as those
/// letters lie on a keyboard; C is the centre key and S a star.
constexpr std::array<std::string_view, 16> key_rows{"C",
                                                    "LR",
                                                    "LUR",
                                                    "LDUR",
                                                    "LDCUR",
                                                    "LDRlUr",
                                                    "LDRClUr",
                                                    "LDURldur",
                                                    "LDURCldur",
                                                    "LDURCSldur",
                                                    "LDURQCPldur",
                                                    "LDURZQPMldur",
                                                    "LDURZQCPMldur",
                                                    "LDURZQCSPMldur",
                                                    "LDURZQSCSPMldur",
                                                    "LDURZQSCCSPMldur"};
/// By `charts::Panel`.
constexpr std::string_view panel_letters = "LDURZQCPMCS";

/// The green leans to blue, so that a chroma key leaves it alone.
KeyFace face_of(char letter) {
    switch (letter) {
    case 'L': return {Shape::arrow, -quarter_turn, Colour::hex(0xD65BD0), Way::left, true};
    case 'D': return {Shape::arrow, 2 * quarter_turn, Colour::hex(0x2CC8FF), Way::down, true};
    case 'U': return {Shape::arrow, 0, Colour::hex(0x4BE3A0), Way::up, true};
    case 'R': return {Shape::arrow, quarter_turn, Colour::hex(0xFF4D5E), Way::right, true};
    case 'l': return {Shape::arrow, -quarter_turn, Colour::hex(0xFFCE3D), Way::left, true};
    case 'd': return {Shape::arrow, 2 * quarter_turn, Colour::hex(0x9468FF), Way::down, true};
    case 'u': return {Shape::arrow, 0, Colour::hex(0xFF8A3D), Way::up, true};
    case 'r': return {Shape::arrow, quarter_turn, Colour::hex(0x4A78FF), Way::right, true};
    case 'Z': return {Shape::arrow, -1.5F * quarter_turn, Colour::hex(0x5FA0FF), Way::left};
    case 'Q': return {Shape::arrow, -0.5F * quarter_turn, Colour::hex(0xFF7FB6), Way::up};
    case 'P': return {Shape::arrow, 0.5F * quarter_turn, Colour::hex(0xFF7FB6), Way::up};
    case 'M': return {Shape::arrow, 1.5F * quarter_turn, Colour::hex(0x5FA0FF), Way::right};
    case 'S': return {Shape::star, 0, Colour::hex(0xFFB347), Way::down};
    default: return {Shape::diamond, 0, Colour::hex(0xB9BEE8), Way::up};
    }
}

char letter_of(const charts::Lanes& lanes, std::size_t lane) {
    if (lane < lanes.panels.size() && lanes.panels[lane] != charts::Panel::key) {
        return panel_letters[static_cast<std::size_t>(lanes.panels[lane])];
    }
    const std::string_view row = key_rows[std::clamp<std::size_t>(lanes.count, 1, key_rows.size()) - 1];
    return row[lane % row.size()];
}

} // namespace

Keys::Keys(const charts::Lanes& lanes) {
    for (std::size_t lane = 0; lane < static_cast<std::size_t>(std::max(lanes.count, 1)); ++lane) {
        faces_.emplace_back(face_of(letter_of(lanes, lane))).lane = lane;
    }
}

const KeyFace& Keys::at(float lane) const {
    return faces_[columns::nearest_lane(lane, faces_.size())];
}

void Keys::draw_face(Canvas& canvas, float lane, const Spot& spot, Paint paint) const {
    paint.rotation = at(lane).rotation;
    canvas.shape(at(lane).shape, Rect::around(spot.centre, Vec2(spot.size)), paint);
}

} // namespace tutti::games::funkin
