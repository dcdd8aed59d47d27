#include "game/playfields/playfield.h"

#include "game/playfields/hud/feedback.h"
#include "game/playfields/hud/panels.h"

namespace tutti::playfields {

void Playfield::draw_hud(HudFrame& hud) {
    draw_score_panel(hud);
    draw_life_panel(hud);
}

void Playfield::draw_judgement(const HudFrame& hud, Vec2 centre) {
    draw_judgement_word(hud, centre);
}

void Playfield::draw_combo(const HudFrame& hud, Vec2 centre) {
    draw_combo_count(hud, centre);
}

} // namespace tutti::playfields
