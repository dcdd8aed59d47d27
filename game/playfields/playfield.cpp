#include "game/playfields/playfield.h"

#include "game/games/dance/dance_playfield.h"
#include "game/games/funkin/funkin_playfield.h"
#include "game/playfields/idol/idol_playfields.h"

namespace tutti::playfields {

std::unique_ptr<Playfield> make_playfield(charts::PlayfieldKind kind, const charts::Song& song,
                                          const charts::Chart& chart, const Playfield* before) {
    switch (kind) {
    case charts::PlayfieldKind::funkin: return make_funkin_playfield(song, chart, before);
    case charts::PlayfieldKind::sif: return make_sif_playfield(chart);
    case charts::PlayfieldKind::ensemble: return make_ensemble_playfield(chart);
    case charts::PlayfieldKind::dance: return make_dance_playfield(chart);
    case charts::PlayfieldKind::bandori: break;
    }
    return make_bandori_playfield(chart);
}

} // namespace tutti::playfields
