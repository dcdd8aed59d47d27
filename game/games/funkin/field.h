#pragma once

#include "game/games/funkin/skins/note_skin.h"
#include "game/games/funkin/strumlines.h"

namespace tutti::playfields::funkin {

/// Draws one frame's receptors, notes and splashes.
struct Field {
    engine::Canvas& canvas;
    const Frame& frame;
    const VisibleNotes& notes;
    const charts::Chart& chart;
    const Keys& keys;
    const NoteSkin& skin;
    Strumlines lines;

    void draw() const;

private:
    Piece piece_at(int side, float lane, float approach) const;
    Piece piece_of(const VisibleNote& note) const;
    bool is_buried(const VisibleNote& note) const;

    void draw_receptor(int line, int lane) const;
    void draw_sustain(const VisibleNote& hold) const;
    void draw_nodes(const VisibleNote& hold) const;
    void draw_head(const VisibleNote& note) const;
    void draw_sliver(const VisibleNote& note) const;
    void draw_splashes() const;
};

} // namespace tutti::playfields::funkin
